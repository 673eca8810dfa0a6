/* The usual sample: two launches that differ only in their iterations. */
#include "engine/point_run.h"
#include "engine/revisit.h"
#include "engine/turns.h"
#include "results/units.h"

#include <math.h>

/* Clocks have settled once two windows in a row are this close. */
#define SETTLED_FACTOR 1.02
#define MAX_WARM_WINDOWS 12

/* A GPU hands out groups as units come free, and now and then one unit of a launch gets a group
 * more than the others. In a brief launch that looks like a fixed cost, and taking it off would put
 * a rate up to 2% above the hardware's. A briefer launch makes that 0.2%. */
#define GPU_RATE_ITERATION_RATIO 32

/* GPU governors react within tens of milliseconds. */
static const double warm_windows_ns[] = {
    [EFFORT_QUICK] = 30e6, [EFFORT_DEFAULT] = 100e6, [EFFORT_THOROUGH] = 250e6};

static enum trial_result try_launch(void *context, const struct launch *launch, double *time_ns)
{
    struct timing timing = {0};
    struct launch trial = *launch;
    trial.is_trial = true;
    enum job_outcome outcome = point_run_launch(context, &trial, &timing);
    *time_ns = timing.host_ns;
    if (outcome == JOB_NO_MEMORY) {
        return TRIAL_TOO_LARGE;
    }
    return point_run_survives(context, outcome) ? TRIAL_TIMED : TRIAL_FAILED;
}

static void size_launch(struct point_run *run)
{
    /* The first launch of a size may make the driver load code, or find memory for the output. */
    if (revisit_restore_launch(run)) {
        struct launch brief = run->launch;
        brief.iterations /= CALIBRATE_ITERATION_RATIO;
        if (try_launch(run, &brief, &(double){0}) == TRIAL_TOO_LARGE) {
            run->active = false;
        }
        return;
    }
    struct calibration *calibration = &run->measurement->calibration;
    calibration->workload = &run->workload;
    calibration->try_launch = try_launch;
    calibration->context = run;
    if (calibrate(calibration, &run->launch) == CALIBRATION_CRAMPED) {
        point_run_drop(run, STATUS_FAILED,
                       "there was too little memory for a launch that fills the device");
    }
}

/* Compiling leaves a GPU idle, so its clocks are low just when calibration starts. False where the
 * launch's size still stands. */
static bool warm_up(struct point_run *run, double window_ns)
{
    double before_ns = INFINITY;
    for (int window = 0; window < MAX_WARM_WINDOWS; window++) {
        double best_ns = INFINITY;
        for (double spent_ns = 0; spent_ns < window_ns;) {
            struct timing timing;
            if (!point_run_is_live(run) ||
                !point_run_survives(run, point_run_launch(run, &run->launch, &timing))) {
                return false;
            }
            best_ns = fmin(best_ns, timing.host_ns);
            spent_ns += timing.host_ns;
        }
        if (best_ns * SETTLED_FACTOR >= before_ns) {
            return window > 1 || !run->measurement->calibration.is_cpu;
        }
        before_ns = best_ns;
    }
    return true;
}

static void size(struct point_run *run)
{
    struct measurement *measurement = run->measurement;
    const struct point_run *sized_as = run->sized_as;
    bool is_revisit = revisit_is_under_way(measurement);
    bool is_brief = is_revisit || turns_are_taken(measurement);
    /* A CPU's clock has risen by the time that the points have their sizes. */
    bool may_skip = measurement->calibration.is_cpu &&
                    (is_brief || measurement->request->effort == EFFORT_QUICK);
    if (!measurement->is_warm && !may_skip) {
        size_launch(run);
        measurement->is_warm = true;
        if (!warm_up(run,
                     warm_windows_ns[is_brief ? EFFORT_QUICK : measurement->request->effort])) {
            return;
        }
    }
    if (!is_revisit && sized_as && point_run_is_live(sized_as) &&
        sized_as->launch.group_items == run->launch.group_items) {
        run->launch = sized_as->launch;
    } else if (point_run_is_live(run)) {
        size_launch(run);
    }
}

/* A draw has a least time that hides its first iterations, and a chase warms its cache in them. */
static uint32_t brief_iterations(const struct point_run *run)
{
    const struct workload *workload = &run->workload;
    bool is_gpu_rate = !run->measurement->calibration.is_cpu && !workload->draw &&
                       workload->kind == WORK_LOOP &&
                       unit_find(run->point->label.y_unit)->reduction == UNIT_RATE;
    uint32_t ratio = is_gpu_rate ? GPU_RATE_ITERATION_RATIO : CALIBRATE_ITERATION_RATIO;
    return (run->launch.iterations + ratio - 1) / ratio;
}

static enum job_outcome time_launch(struct point_run *run, bool full, unsigned round,
                                    struct timing *timing)
{
    (void)round;
    struct launch launch = run->launch;
    launch.iterations = full ? launch.iterations : brief_iterations(run);
    return point_run_launch(run, &launch, timing);
}

static void sample(struct point_run *run, const struct point_label *label, unsigned round)
{
    point_run_sample_pair(run, label, round, time_launch);
}

const struct sample_operations launch_pair_sample = {
    .open = point_run_build, .size = size, .sample = sample};
