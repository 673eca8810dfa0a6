#include "engine/prebuild.h"

#include "base/file.h"
#include "engine/batches.h"
#include "engine/point_run.h"
#include "probe/backend.h"

/* The kernels are the same for any size of buffer. */
#define MEMORY_BYTES "16777216"

static bool is_own(struct arena *arena, struct prebuild *prebuild, const struct job *job)
{
    const char *program = job->batch ? job->batch : job->source;
    if (!text_list_has(&prebuild->seen, program)) {
        *ARENA_APPEND(arena, &prebuild->seen) = program;
        const char *number = text_format(arena, "%zu", prebuild->seen.count);
        if (platform_make_folder(file_path(arena, prebuild->claims, number))) {
            *ARENA_APPEND(arena, &prebuild->own) = program;
        }
    }
    return text_list_has(&prebuild->own, program);
}

/* A CPU driver finishes compiling at the first launch. A GPU is spared launches from all sides. */
static void build(struct point_run *run)
{
    if (traits_is_cpu(&run->measurement->executor->device)) {
        point_run_build(run);
    } else {
        measurement_announce(run->measurement, "building kernels");
        point_run_open_job(run, &run->job);
    }
    point_run_close(run);
}

bool prebuild_probe(struct arena *arena, struct executor *executor,
                    const struct measure_request *request, const struct measure_listener *listener,
                    struct prebuild *prebuild)
{
    struct measurement measurement = {
        arena, executor, request, listener, .holds_samples = true, .logged_source = ""};
    properties_set(arena, &executor->device, TRAITS_FREE_BYTES, MEMORY_BYTES);
    struct plan plan = probe_plan(arena, request->probe, &executor->device, request->effort);
    *ARENA_APPEND(arena, &plan) =
        *backend_of(request->probe->api)->reference_kernel(traits_is_cpu(&executor->device));
    for (size_t i = 0; i < plan.count; i++) {
        *ARENA_APPEND(arena, &measurement.runs) = point_run_make(&measurement, &plan.items[i]);
    }
    batches_assign(&measurement);
    for (size_t i = 0; i < plan.count && !measurement.fatal; i++) {
        struct point_run *run = measurement.runs.items[i];
        if (run->active && run->job.source && is_own(arena, prebuild, &run->job)) {
            build(run);
        }
    }
    return !measurement.fatal;
}
