#include "engine/reference_kernel.h"

#include "engine/point_run.h"
#include "probe/backend.h"
#include "reduce/spells.h"

#include <math.h>

/* Long against a host's jitter, and short against the time between two of its timings. */
#define LEAST_LAUNCH_NS 2e6
#define MAX_GROWTH 8.0

/* The first launch after other work may find some of the device asleep. */
#define LEAST_TRIES 2
#define MAX_TRIES 4

/* A GPU's clock falls during copies and builds. Governors raise it again within this time. */
#define GPU_WAKING_NS 60e6

/* With ten chains each, these keep any unit busy. */
#define GPU_ITEMS_PER_UNIT 1024
#define CPU_GROUPS_PER_UNIT 8

static double time_once(struct point_run *run)
{
    struct timing timing;
    return point_run_is_live(run) &&
                   point_run_survives(run, point_run_launch(run, &run->launch, &timing))
               ? timing.host_ns
               : NAN;
}

static void choose_iterations(struct point_run *run)
{
    for (run->launch.iterations = 1; run->launch.iterations < WORKLOAD_MAX_LOOP_ITERATIONS;) {
        double first_ns = time_once(run);
        double time_ns = first_ns < LEAST_LAUNCH_NS ? first_ns : fmin(first_ns, time_once(run));
        if (!(time_ns < LEAST_LAUNCH_NS)) {
            break;
        }
        double growth = fmin(MAX_GROWTH, 1.25 * LEAST_LAUNCH_NS / time_ns);
        run->launch.iterations =
            (uint32_t)fmin(ceil(run->launch.iterations * growth), WORKLOAD_MAX_LOOP_ITERATIONS);
    }
    if (point_run_is_live(run)) {
        measurement_record_property(
            run->measurement, measure_iterations_key(run->measurement->arena, run->point->api),
            run->launch.iterations);
    }
}

struct point_run *reference_kernel_open(struct measurement *measurement)
{
    const struct properties *device = &measurement->executor->device;
    const struct backend *backend = backend_of(measurement->request->probe->api);
    struct point_run *run =
        point_run_make(measurement, backend->reference_kernel(traits_is_cpu(device)));
    point_run_build(run);
    if (!point_run_is_live(run)) {
        return run;
    }
    size_t group_items = run->launch.group_items;
    size_t groups =
        traits_units(device) *
        (traits_is_cpu(device) ? CPU_GROUPS_PER_UNIT : GPU_ITEMS_PER_UNIT / group_items);
    size_t most_groups = traits_output_bytes(device) / sizeof(uint32_t) / group_items;
    run->launch.groups = groups < most_groups ? groups : most_groups;
    run->launch.iterations = measurement->request->earlier.reference_iterations;
    return run;
}

double reference_kernel_time_ns(struct point_run *run, double usual_ns)
{
    if (run->launch.iterations == 0) {
        choose_iterations(run);
    }
    double waking_ns = traits_is_cpu(&run->measurement->executor->device) ? 0 : GPU_WAKING_NS;
    double best_ns = NAN;
    double spent_ns = 0;
    for (int tries = 1; tries <= MAX_TRIES || spent_ns < waking_ns; tries++) {
        double time_ns = time_once(run);
        best_ns = fmin(best_ns, time_ns);
        spent_ns += time_ns;
        if (isnan(time_ns) || (tries >= LEAST_TRIES && usual_ns > 0 &&
                               !spells_reference_is_slow(best_ns, usual_ns))) {
            break;
        }
    }
    return best_ns;
}
