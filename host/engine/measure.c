#include "engine/measure.h"

#include "analysis/reduce.h"
#include "base/platform.h"
#include "engine/calibrate.h"
#include "engine/message.h"
#include "opencl/job.h"

#include <math.h>

#define MAX_ROUNDS 100

/* A probe with few points gets the time of this many, so that it can outlast a spell of noise. */
#define MIN_POINTS_OF_TIME 32

/* 64 MiB of output, which is 30 times what fills the largest GPU. */
#define MAX_ITEMS (1U << 24)
#define MAX_UNITS 4096

/* A flush wakes the supervisor, which on a CPU device takes time from the kernels. */
#define FLUSH_INTERVAL_NS 100e6

/* Clocks have settled once two windows in a row are this close. */
#define SETTLED_FACTOR 1.02
#define MAX_WARM_WINDOWS 12

/* Sampling goes into overtime while the chance is above this that all of some point's
 * launches were stalled. Such a point would look steady, and be wrong. */
#define MAX_CHANCE_ALL_STALLED 0.05
#define OVERTIME 3

/* Where building and calibration end on the progress bar. */
#define BUILT_FRACTION 0.25
#define CALIBRATED_FRACTION 0.45

static const struct budget {
    double launch_ns;
    unsigned min_rounds;
    double point_ns; /* rounds beyond the minimum stop at this much for each point */

    double warm_window_ns; /* GPU governors react within tens of milliseconds */
} budgets[] = {
    [EFFORT_QUICK] = {5e6, STATS_MIN_COUNT, 30e6, 30e6},
    [EFFORT_DEFAULT] = {6e6, 9, 120e6, 100e6},
    [EFFORT_THOROUGH] = {15e6, 21, 800e6, 250e6},
};

struct subject {
    struct measurement *measurement;
    const struct point *point;
    const char *note;
    struct workload workload;
    struct job job;
    struct launch launch;
    bool active;
};

struct measurement {
    struct session *session;
    const struct probe *probe;
    const struct budget *budget;
    struct rng rng;
    struct calibration calibration;
    struct subject *subjects;
    size_t count;
    struct samples samples;
    const char *fatal;

    FILE *messages;
    struct message progress;
    int64_t flushed_ns;
};

static void flush(struct measurement *measurement)
{
    message_send(measurement->messages, &measurement->progress);
    fflush(measurement->messages);
    measurement->flushed_ns = platform_now_ns();
}

static void announce(struct measurement *measurement, const char *activity)
{
    measurement->progress.text = activity;
    flush(measurement);
}

static void advance(struct measurement *measurement, double from, double to, double share)
{
    measurement->progress.fraction = from + (to - from) * fmin(share, 1);
}

static void send_sample(const struct subject *subject, struct sample sample)
{
    message_send(subject->measurement->messages,
                 &(struct message){.kind = MESSAGE_SAMPLE, .sample = sample});
}

static void drop(struct subject *subject, enum status status, const char *reason)
{
    subject->active = false;
    send_sample(subject, sample_without_timings(subject->measurement->probe->id,
                                                &subject->point->label, status, reason));
}

/* Ends the point unless the outcome is JOB_DONE. */
static bool survives(struct subject *subject, enum job_outcome outcome)
{
    if (outcome == JOB_DEVICE_LOST) {
        subject->measurement->fatal = subject->job.failure;
        subject->active = false;
    } else if (outcome != JOB_DONE) {
        drop(subject, STATUS_FAILED, subject->job.failure);
    }
    return outcome == JOB_DONE;
}

static bool is_live(const struct subject *subject)
{
    return subject->active && !subject->measurement->fatal;
}

static enum job_outcome run(struct subject *subject, const struct launch *launch,
                            struct timing *timing)
{
    struct measurement *measurement = subject->measurement;
    if ((double)(platform_now_ns() - measurement->flushed_ns) > FLUSH_INTERVAL_NS) {
        flush(measurement);
    }
    return job_run(&subject->job, launch, timing);
}

/* A driver's stated limit is where the search starts, but only a launch proves a size. The first
 * launch is also where many drivers finish compiling. */
static void choose_group(struct subject *subject)
{
    struct arena *arena = subject->measurement->session->arena;
    const struct workload *workload = &subject->workload;
    size_t limit = subject->job.built.max_group_items;
    enum job_outcome outcome = JOB_GROUP_REFUSED;
    size_t items = workload->group_items;
    for (; items >= workload->min_group_items && outcome == JOB_GROUP_REFUSED; items /= 2) {
        struct timing timing;
        subject->launch = (struct launch){1, items, 1};
        if (!limit || items <= limit) {
            outcome = run(subject, &subject->launch, &timing);
        }
    }
    if (outcome == JOB_GROUP_REFUSED && workload->min_group_items > 1) {
        drop(subject, STATUS_UNSUPPORTED,
             text_format(arena, "the driver allows this kernel no group of %zu items",
                         workload->min_group_items));
    } else if (survives(subject, outcome) && subject->launch.group_items < workload->group_items) {
        subject->note = text_join(
            arena, subject->note, "; ",
            text_format(arena, "groups limited to %zu items", subject->launch.group_items));
    }
}

static void build(struct measurement *measurement, struct subject *subject)
{
    struct arena *arena = measurement->session->arena;
    const struct point *point = subject->point;
    if (point->unsupported) {
        drop(subject, STATUS_UNSUPPORTED, point->unsupported);
        return;
    }
    announce(measurement,
             text_format(arena, "building %s %g", point->label.series, point->label.x));
    subject->workload = point_workload(arena, point, &measurement->rng);
    const char *source = workload_source(arena, &subject->workload, measurement->probe->id);
    if (survives(subject,
                 job_open(measurement->session, &subject->workload, source, &subject->job))) {
        choose_group(subject);
    }
}

/* Without a vendor's query for it, this is the nearest that a driver comes to naming its wave. */
static void send_claimed_wave(struct measurement *measurement)
{
    const struct session *session = measurement->session;
    if (session->kernels.count > 0 && session->kernels.items[0].group_multiple > 0 &&
        properties_number(&session->properties, "wave_size") == 0) {
        const char *multiple =
            text_format(session->arena, "%zu", session->kernels.items[0].group_multiple);
        message_send(
            measurement->messages,
            &(struct message){.kind = MESSAGE_PROPERTY, .key = "wave_size", .text = multiple});
    }
}

static enum trial_result try_launch(void *context, const struct launch *launch, double *time_ns)
{
    struct timing timing = {0};
    enum job_outcome outcome = run(context, launch, &timing);
    *time_ns = timing.host_ns;
    if (outcome == JOB_NO_MEMORY) {
        return TRIAL_TOO_LARGE;
    }
    return survives(context, outcome) ? TRIAL_TIMED : TRIAL_FAILED;
}

static void size_launch(struct measurement *measurement, struct subject *subject)
{
    measurement->calibration.workload = &subject->workload;
    measurement->calibration.context = subject;
    if (calibrate(&measurement->calibration, &subject->launch) == CALIBRATION_CRAMPED) {
        drop(subject, STATUS_FAILED, "no launch that fills the device could be allocated");
    }
}

/* Compiling leaves a GPU idle, so its clocks are low just when calibration starts. */
static void warm_up(struct measurement *measurement, struct subject *subject)
{
    double before_ns = INFINITY;
    size_launch(measurement, subject);
    for (int window = 0; window < MAX_WARM_WINDOWS; window++) {
        double best_ns = INFINITY;
        for (double spent_ns = 0; spent_ns < measurement->budget->warm_window_ns;) {
            struct timing timing;
            if (!is_live(subject) || !survives(subject, run(subject, &subject->launch, &timing))) {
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

static void calibrate_all(struct measurement *measurement)
{
    const struct subject *leader = NULL;
    bool warm = false;
    announce(measurement, "calibrating");
    for (size_t i = 0; i < measurement->count; i++) {
        struct subject *subject = &measurement->subjects[i];
        advance(measurement, BUILT_FRACTION, CALIBRATED_FRACTION,
                (double)i / (double)measurement->count);
        if (is_live(subject) && !warm) {
            warm_up(measurement, subject);
            warm = true;
        }
        if (!subject->point->follows) {
            leader = subject;
        }
        if (!is_live(subject)) {
            continue;
        }
        if (leader && leader != subject && is_live(leader) &&
            leader->launch.group_items == subject->launch.group_items) {
            subject->launch = leader->launch;
        } else {
            size_launch(measurement, subject);
        }
    }
}

static void take_sample(struct measurement *measurement, struct subject *subject, unsigned round)
{
    struct sample sample = sample_without_timings(measurement->probe->id, &subject->point->label,
                                                  STATUS_OK, round ? "" : subject->note);
    struct launch launches[] = {subject->launch, subject->launch};
    struct timing *timings[] = {&sample.brief, &sample.full};
    launches[0].turns /= CALIBRATE_TURN_RATIO;
    /* Whichever goes first pays for switching kernels, so they take turns. */
    for (unsigned i = round; i < round + 2; i++) {
        if (!survives(subject, run(subject, &launches[i % 2], timings[i % 2]))) {
            return;
        }
    }
    sample.round = round + 1;
    sample.items = (double)(subject->launch.groups * subject->launch.group_items);
    sample.group_items = (double)subject->launch.group_items;
    *ARENA_APPEND(measurement->session->arena, &measurement->samples) = sample;
    send_sample(subject, sample);
}

/* Judged on the curves that the samples so far would give. `time_used` is 1 at the limit. */
static bool has_enough(const struct measurement *measurement, unsigned rounds, double time_used)
{
    struct arena arena = {0};
    struct reduction so_far = reduce_samples(&arena, &measurement->samples, measurement->probe->id);
    bool settled = true;
    for (size_t i = 0; i < so_far.curves.count; i++) {
        settled &= so_far.curves.items[i].status == STATUS_OK;
    }
    arena_free(&arena);
    /* Each point's fastest launch can't count as stalled, so it is no evidence. */
    double share = so_far.stalled_share * rounds / (rounds - 1);
    if ((double)so_far.curves.count * pow(share, rounds) > MAX_CHANCE_ALL_STALLED) {
        return time_used >= 1 && rounds >= OVERTIME * measurement->budget->min_rounds;
    }
    return settled || time_used >= 1;
}

/* Every point is in every round, in a new order each time, so drift reaches them all alike. */
static void sample_all(struct measurement *measurement)
{
    const struct budget *budget = measurement->budget;
    uint32_t count = (uint32_t)measurement->count;
    uint32_t *order = arena_alloc(measurement->session->arena, count, sizeof(*order));
    int64_t start_ns = platform_now_ns();
    double limit_ns = budget->point_ns * fmax(count, MIN_POINTS_OF_TIME);
    double time_used = 0;
    announce(measurement, "sampling");
    for (unsigned round = 0; round < MAX_ROUNDS; round++) {
        if (round >= budget->min_rounds && has_enough(measurement, round, time_used)) {
            return;
        }
        rng_permutation(&measurement->rng, order, count);
        for (uint32_t i = 0; i < count; i++) {
            if (is_live(&measurement->subjects[order[i]])) {
                take_sample(measurement, &measurement->subjects[order[i]], round);
            }
            time_used = (double)(platform_now_ns() - start_ns) / limit_ns;
            advance(measurement, CALIBRATED_FRACTION, 1,
                    fmin(time_used, (round + (double)i / count) / budget->min_rounds));
        }
    }
}

/* Any of these properties can be 0, or absurd. */
static struct calibration first_calibration(const struct properties *device, double launch_ns)
{
    double max_items = properties_number(device, "max_allocation_bytes") / sizeof(uint32_t);
    return (struct calibration){
        .target_ns = launch_ns,
        .units = (size_t)fmax(1, fmin(properties_number(device, "compute_units"), MAX_UNITS)),
        .is_cpu = text_is(properties_get(device, "device_type"), "CPU"),
        .max_items = max_items >= 1 ? (size_t)fmin(max_items, MAX_ITEMS) : MAX_ITEMS,
        .try_launch = try_launch,
    };
}

const char *measure_probe(struct session *session, const struct probe *probe, enum effort effort,
                          uint64_t seed, FILE *messages)
{
    struct plan plan = probe_plan(session->arena, probe, &session->properties, effort);
    struct measurement measurement = {
        .session = session,
        .probe = probe,
        .budget = &budgets[effort],
        .rng = {seed},
        .calibration = first_calibration(&session->properties, budgets[effort].launch_ns),
        .subjects = arena_alloc(session->arena, plan.count, sizeof(struct subject)),
        .count = plan.count,
        .messages = messages,
        .progress = {.kind = MESSAGE_PROGRESS},
    };
    for (size_t i = 0; i < plan.count && !measurement.fatal; i++) {
        measurement.subjects[i] = (struct subject){.measurement = &measurement,
                                                   .point = &plan.items[i],
                                                   .note = plan.items[i].note,
                                                   .active = true};
        advance(&measurement, 0, BUILT_FRACTION, (double)i / (double)plan.count);
        build(&measurement, &measurement.subjects[i]);
    }
    send_claimed_wave(&measurement);
    if (!measurement.fatal) {
        calibrate_all(&measurement);
        sample_all(&measurement);
    }
    for (size_t i = 0; i < plan.count; i++) {
        job_close(&measurement.subjects[i].job);
    }
    return measurement.fatal;
}
