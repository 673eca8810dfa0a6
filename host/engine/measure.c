#include "engine/measure.h"

#include "engine/calibrate.h"
#include "engine/memory_plan.h"
#include "engine/sampling.h"
#include "engine/wave_mode.h"

#include <math.h>

/* 64 MiB of output, which is 30 times what fills the largest GPU. */
#define MAX_ITEMS ((size_t)1 << 24)

/* Clocks have settled once two windows in a row are this close. */
#define SETTLED_FACTOR 1.02
#define MAX_WARM_WINDOWS 12

/* Where building ends on the progress bar. */
#define BUILT_FRACTION 0.25

/* Long launches leave the device idle for less of the time. */
#define TIME_SERIES_LAUNCH_NS 30e6

static const struct budget {
    double launch_ns;
    double warm_window_ns; /* GPU governors react within tens of milliseconds */
} budgets[] = {
    [EFFORT_QUICK] = {5e6, 30e6},
    [EFFORT_DEFAULT] = {6e6, 100e6},
    [EFFORT_THOROUGH] = {15e6, 250e6},
};

static void send_property(struct measurement *measurement, const char *key, size_t value)
{
    const char *text = text_format(measurement->session->arena, "%zu", value);
    message_send(measurement->messages,
                 &(struct message){.kind = MESSAGE_PROPERTY, .key = key, .text = text});
}

/* Without a vendor's query for it, this is the nearest that a driver comes to naming its wave. */
static void send_claimed_wave(struct measurement *measurement)
{
    const struct session *session = measurement->session;
    if (session->kernels.count > 0 && session->kernels.items[0].group_multiple > 0 &&
        properties_number(&session->properties, "wave_size") == 0) {
        send_property(measurement, "wave_size", session->kernels.items[0].group_multiple);
    }
}

/* NULL where a kernel bears out that the mode is, or is not, in force. Else why it doesn't. */
static const char *check_wave_mode(struct measurement *measurement, unsigned wave, bool is_in_force)
{
    const char *version = properties_get(&measurement->session->properties, "device_version");
    struct wave_mode mode = {wave, is_in_force, text_starts_with(version, "OpenCL 3")};
    struct point point = {.label = label_absolute("wave_mode", wave, "", ""),
                          .is_helper = true,
                          .prepare = wave_mode_prepare,
                          .params = &mode};
    struct point_run run = {
        .measurement = measurement, .point = &point, .note = "", .active = true};
    point_run_open(&run);
    point_run_close(&run);
    return run.active ? NULL : run.note;
}

/* A driver's own report doesn't follow its setting, so a kernel is asked. One that gives neither
 * answer has failed. */
static bool confirm_wave_mode(struct measurement *measurement, unsigned wave)
{
    if (!check_wave_mode(measurement, wave, true)) {
        send_property(measurement, "wave_mode_confirmed", wave);
        return true;
    }
    if (!measurement->fatal) {
        measurement->fatal = check_wave_mode(measurement, wave, false);
    }
    if (!measurement->fatal) {
        const char *reason =
            text_format(measurement->session->arena,
                        "no kernel confirms that the driver has switched to wave%u", wave);
        measurement_record(measurement, sample_without_timings(measurement->probe->id, NULL,
                                                               STATUS_UNSUPPORTED, reason));
    }
    return false;
}

static enum trial_result try_launch(void *context, const struct launch *launch, double *time_ns)
{
    struct timing timing = {0};
    enum job_outcome outcome = point_run_run(context, launch, &timing);
    *time_ns = timing.host_ns;
    if (outcome == JOB_NO_MEMORY) {
        return TRIAL_TOO_LARGE;
    }
    return point_run_survives(context, outcome) ? TRIAL_TIMED : TRIAL_FAILED;
}

static void size_launch(struct calibration *calibration, struct point_run *run)
{
    calibration->workload = &run->workload;
    calibration->context = run;
    if (calibrate(calibration, &run->launch) == CALIBRATION_CRAMPED) {
        point_run_drop(run, STATUS_FAILED, "no launch that fills the device could be allocated");
    }
}

/* Compiling leaves a GPU idle, so its clocks are low just when calibration starts. */
static void warm_up(struct point_run *run, double window_ns)
{
    double before_ns = INFINITY;
    for (int window = 0; window < MAX_WARM_WINDOWS; window++) {
        double best_ns = INFINITY;
        for (double spent_ns = 0; spent_ns < window_ns;) {
            struct timing timing;
            if (!point_run_is_live(run) ||
                !point_run_survives(run, point_run_run(run, &run->launch, &timing))) {
                return;
            }
            best_ns = fmin(best_ns, timing.host_ns);
            spent_ns += timing.host_ns;
        }
        if (best_ns * SETTLED_FACTOR >= before_ns) {
            return;
        }
        before_ns = best_ns;
    }
}

static void calibrate_all(struct measurement *measurement, const struct budget *budget)
{
    const struct properties *device = &measurement->session->properties;
    size_t max_items = traits_output_bytes(device) / sizeof(uint32_t);
    struct calibration calibration = {
        .target_ns = measurement->probe->is_time_series ? TIME_SERIES_LAUNCH_NS : budget->launch_ns,
        .units = traits_units(device),
        .is_cpu = traits_is_cpu(device),
        .max_items = max_items < MAX_ITEMS ? max_items : MAX_ITEMS,
        .try_launch = try_launch,
    };
    const struct point_run *leader = NULL;
    bool warm = false;
    measurement_announce(measurement, "calibrating");
    for (size_t i = 0; i < measurement->count; i++) {
        struct point_run *run = &measurement->runs[i];
        measurement_advance(measurement, BUILT_FRACTION, SAMPLING_START,
                            (double)i / (double)measurement->count);
        leader = run->point->reuses_launch_size ? leader : run;
        if (!point_run_is_live(run) || run->workload.action == ACTION_COMPILE) {
            continue;
        }
        if (run->point->schedule) {
            point_run_open_schedule(run);
            continue;
        }
        if (!warm) {
            size_launch(&calibration, run);
            warm_up(run, budget->warm_window_ns);
            warm = true;
        }
        if (leader && leader != run && point_run_is_live(leader) &&
            leader->launch.group_items == run->launch.group_items) {
            run->launch = leader->launch;
        } else if (point_run_is_live(run)) {
            size_launch(&calibration, run);
        }
    }
}

static void open_all(struct measurement *measurement, const struct plan *plan)
{
    for (size_t i = 0; i < plan->count && !measurement->fatal; i++) {
        const struct point *point = &plan->items[i];
        struct point_run *run = &measurement->runs[measurement->count++];
        *run = (struct point_run){
            .measurement = measurement, .point = point, .note = point->note, .active = true};
        measurement_advance(measurement, 0, BUILT_FRACTION, (double)i / (double)plan->count);
        if (point->unsupported) {
            point_run_drop(run, STATUS_UNSUPPORTED, point->unsupported);
        } else if (!point->schedule) {
            point_run_open(run);
        }
    }
}

const char *measure_probe(struct session *session, const struct measure_request *request,
                          FILE *messages)
{
    struct measurement measurement = {
        .session = session,
        .probe = request->probe,
        .rng = {request->seed},
        .messages = messages,
        .progress = {.kind = MESSAGE_PROGRESS},
    };
    if (request->wave_mode && !confirm_wave_mode(&measurement, request->wave_mode)) {
        return measurement.fatal;
    }
    measurement_announce(&measurement, "loading its data");
    struct plan plan = memory_plan(session, request->probe, request->effort);
    if (*properties_get(&session->properties, TRAITS_FREE_BYTES)) {
        send_property(&measurement,
                      text_format(session->arena, "%s.%s", TRAITS_FREE_BYTES, request->probe->id),
                      traits_budget_bytes(&session->properties));
    }
    measurement.runs = arena_alloc(session->arena, plan.count, sizeof(struct point_run));
    open_all(&measurement, &plan);
    if (request->probe->has_wave_modes) {
        send_claimed_wave(&measurement);
    }
    if (!measurement.fatal) {
        calibrate_all(&measurement, &budgets[request->effort]);
        if (request->probe->is_time_series) {
            sample_over_time(&measurement, request->effort, request->duration_s);
        } else {
            sample_in_rounds(&measurement, request->effort);
        }
    }
    for (size_t i = 0; i < measurement.count; i++) {
        point_run_close(&measurement.runs[i]);
    }
    return measurement.fatal;
}
