#include "engine/prebuild.h"

#include "engine/point_run.h"
#include "engine/reference_kernel.h"

/* The kernels are the same for any size of buffer. */
#define MEMORY_BYTES "16777216"

/* A build that is done this soon came from the cache, and so will the probe's other kernels. */
#define CACHED_NS 120e6

static bool is_mine(struct arena *arena, struct prebuild *prebuild, const struct point_run *run)
{
    const char *key =
        text_format(arena, "%zu %s", run->workload.limits.group_items, run->job.source);
    if (text_list_has(&prebuild->seen, key)) {
        return false;
    }
    *ARENA_APPEND(arena, &prebuild->seen) = key;
    return prebuild->seen.count % prebuild->builders == prebuild->builder;
}

/* A CPU driver finishes compiling at the first launch. A GPU is spared launches from all sides. */
static bool was_cached(struct point_run *run)
{
    struct measurement *measurement = run->measurement;
    int64_t start_ns = measurement_now_ns(measurement);
    if (traits_is_cpu(&measurement->executor->device)) {
        point_run_build(run);
    } else {
        measurement_announce(measurement, "building kernels");
        point_run_open_job(run, &run->job);
    }
    point_run_close(run);
    return run->job.is_built && (double)(measurement_now_ns(measurement) - start_ns) < CACHED_NS;
}

bool prebuild_probe(struct arena *arena, struct executor *executor,
                    const struct measure_request *request, const struct measure_listener *listener,
                    struct prebuild *prebuild)
{
    struct measurement measurement = {
        arena, executor, request, listener, .holds_samples = true, .logged_source = ""};
    properties_set(arena, &executor->device, TRAITS_FREE_BYTES, MEMORY_BYTES);
    struct plan plan = probe_plan(arena, request->probe, &executor->device, request->effort);
    *ARENA_APPEND(arena, &plan) = reference_kernel_point;
    bool is_cached = false;
    for (size_t i = 0; i < plan.count && !measurement.fatal; i++) {
        struct point_run *run = point_run_make(&measurement, &plan.items[i]);
        if (run->active && run->job.source && is_mine(arena, prebuild, run) && !is_cached) {
            is_cached = was_cached(run);
        }
    }
    return !measurement.fatal;
}
