#include "engine/measure.h"

#include "engine/batches.h"
#include "engine/load_watch.h"
#include "engine/memory_plan.h"
#include "engine/point_run.h"
#include "engine/revisit.h"
#include "engine/sampling.h"
#include "engine/time_series.h"
#include "engine/turns.h"
#include "engine/wave_mode.h"
#include "probe/backend.h"
#include "reduce/reduce.h"

/* 64 MiB of output, which is 30 times what fills the largest GPU. */
#define MAX_ITEMS ((size_t)1 << 24)

/* Where building ends on the progress bar. */
#define BUILT_FRACTION 0.25

static struct calibration first_calibration(const struct measure_request *request,
                                            const struct properties *device)
{
    /* A CPU starts a launch sooner than an old GPU does, and has no large batches of groups. */
    static const double gpu_ns[] = {
        [EFFORT_QUICK] = 5e6, [EFFORT_DEFAULT] = 6e6, [EFFORT_THOROUGH] = 15e6};
    static const double cpu_ns[] = {
        [EFFORT_QUICK] = 2e6, [EFFORT_DEFAULT] = 4e6, [EFFORT_THOROUGH] = 15e6};
    const double *launches_ns = traits_is_cpu(device) ? cpu_ns : gpu_ns;
    size_t max_items = traits_output_bytes(device) / sizeof(uint32_t);
    return (struct calibration){
        .target_ns =
            request->probe->is_time_series ? TIME_SERIES_LAUNCH_NS : launches_ns[request->effort],
        .units = traits_units(device),
        .is_cpu = traits_is_cpu(device),
        .max_items = max_items < MAX_ITEMS ? max_items : MAX_ITEMS,
    };
}

/* Without a vendor's query for it, this is the nearest that a driver comes to naming its wave. */
static void record_claimed_wave(struct measurement *measurement)
{
    size_t multiple = measurement->runs.count ? measurement->runs.items[0]->job.group_multiple : 0;
    if (multiple > 0 && properties_number(&measurement->executor->device, "wave_size") == 0) {
        measurement_record_property(measurement, "wave_size", multiple);
    }
}

static bool is_listed(const struct measurement *measurement, const char *source)
{
    for (size_t i = 0; i < measurement->first_added; i++) {
        const char *listed = measurement->runs.items[i]->job.source;
        if (listed && text_is(listed, source)) {
            return true;
        }
    }
    return false;
}

static void add_run(struct measurement *measurement, const struct point *point)
{
    struct point_runs *runs = &measurement->runs;
    struct point_run *run = point_run_make(measurement, point);
    if (run->job.source) {
        struct arena *arena = measurement->arena;
        if (experiment_apply(arena, &measurement->request->experiment, point->probe_id,
                             &run->workload)) {
            run->job.source = workload_source(arena, &run->workload);
            run->kernel.is_edited = true;
            run->kernel.is_unproven = run->workload.expected.misses_steps;
            point_run_describe(run, "edited");
            if (run->kernel.is_unproven) {
                point_run_describe(run, "unproven");
            }
        }
    }
    if (point->reuses_launch_size && runs->count > 0) {
        const struct point_run *before = runs->items[runs->count - 1];
        run->sized_as = before->sized_as ? before->sized_as : before;
    }
    *ARENA_APPEND(measurement->arena, runs) = run;
}

static void open_new_points(struct measurement *measurement, const struct plan *plan)
{
    size_t first = measurement->runs.count;
    for (size_t i = first; i < plan->count; i++) {
        add_run(measurement, &plan->items[i]);
    }
    if (first == 0) {
        batches_assign(measurement);
    }
    if (revisit_is_under_way(measurement)) {
        revisit_narrow(measurement);
    }
    for (size_t i = first; i < plan->count && !measurement->fatal; i++) {
        struct point_run *run = measurement->runs.items[i];
        measurement_advance(measurement, 0, BUILT_FRACTION, (double)i / (double)plan->count);
        if (run->is_borrowed) {
            point_run_note_loan(run);
        }
        if (!run->active) {
            continue;
        }
        if (run->point->unsupported) {
            point_run_drop(run, STATUS_UNSUPPORTED, run->point->unsupported);
        } else if (measurement->is_refining && run->job.source &&
                   !is_listed(measurement, run->job.source)) {
            point_run_drop(run, STATUS_FAILED,
                           "the probe added a kernel that its plan doesn't list");
        } else if (run->operations->open) {
            run->operations->open(run);
        }
    }
}

static bool has_live_points(const struct measurement *measurement)
{
    for (size_t i = 0; i < measurement->runs.count; i++) {
        if (point_run_is_live(measurement->runs.items[i])) {
            return true;
        }
    }
    return false;
}

static void size_points(struct measurement *measurement, size_t first)
{
    const struct point_runs *runs = &measurement->runs;
    measurement_announce(measurement, "finding the size of each launch");
    /* A GPU's clock falls while added points are built. */
    measurement->is_warm &= measurement->calibration.is_cpu;
    for (size_t i = first; i < runs->count; i++) {
        measurement_advance(measurement, BUILT_FRACTION, SAMPLING_START,
                            (double)i / (double)runs->count);
        if (point_run_is_live(runs->items[i]) && runs->items[i]->operations->size) {
            runs->items[i]->operations->size(runs->items[i]);
        }
    }
}

/* Sizes and samples the points from that place on. */
static void measure_points(struct measurement *measurement, size_t first)
{
    if (!has_live_points(measurement)) {
        return;
    }
    turns_await_sizing(measurement);
    load_watch_prepare(measurement);
    size_points(measurement, first);
    load_watch_begin(measurement);
    if (measurement->request->probe->is_time_series) {
        time_series_sample(measurement);
    } else {
        sample_in_rounds(measurement, first);
    }
    load_watch_end(measurement);
}

static void refine(struct measurement *measurement, struct plan *plan)
{
    const struct probe *probe = measurement->request->probe;
    measurement->first_added = plan->count;
    measurement->is_refining = true;
    bool may_add =
        probe->refine && !point_choice_names(&measurement->request->experiment.points, probe);
    while (may_add && !measurement->fatal && plan->refinements < PROBE_MAX_REFINEMENTS) {
        size_t first = plan->count;
        struct curves so_far =
            reduce_samples(measurement->arena, &measurement->samples, probe->id).curves;
        probe->refine(plan, &so_far);
        plan->refinements++;
        if (plan->count == first) {
            return;
        }
        open_new_points(measurement, plan);
        measure_points(measurement, first);
    }
}

const char *measure_probe(struct arena *arena, struct executor *executor,
                          const struct measure_request *request,
                          const struct measure_listener *listener)
{
    struct measurement measurement = {
        arena, executor, request, listener, .rng = {request->seed}, .logged_source = ""};
    load_watch_open(&measurement);
    bool is_revisit = revisit_is_under_way(&measurement);
    if (request->wave_mode && !is_revisit && !wave_mode_confirm(&measurement, request->wave_mode)) {
        return measurement.fatal;
    }
    measurement_announce(&measurement, "loading the probe's data");
    struct plan plan = is_revisit ? revisit_plan(&measurement) : memory_plan(&measurement);
    measurement.calibration = first_calibration(request, &executor->device);
    open_new_points(&measurement, &plan);
    if (request->probe->has_wave_modes && !is_revisit) {
        record_claimed_wave(&measurement);
    }
    if (is_revisit) {
        measure_points(&measurement, 0);
    } else if (!request->only_builds) {
        measure_points(&measurement, 0);
        refine(&measurement, &plan);
    } else if (traits_is_pocl_cpu(&executor->device)) {
        /* PoCL compiles a kernel again for a large launch. */
        size_points(&measurement, 0);
    }
    for (size_t i = 0; i < measurement.runs.count; i++) {
        point_run_close(measurement.runs.items[i]);
    }
    load_watch_close(&measurement);
    return measurement.fatal;
}
