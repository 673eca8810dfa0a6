#include "engine/point_run.h"

#include "base/platform.h"
#include "engine/calibrate.h"

#include <math.h>

/* A flush wakes the supervisor, which on a CPU device takes time from the kernels. */
#define FLUSH_INTERVAL_NS 100e6

static void flush(struct measurement *measurement)
{
    message_send(measurement->messages, &measurement->progress);
    fflush(measurement->messages);
    measurement->flushed_ns = platform_now_ns();
}

static void flush_now_and_then(struct measurement *measurement)
{
    if ((double)(platform_now_ns() - measurement->flushed_ns) > FLUSH_INTERVAL_NS) {
        flush(measurement);
    }
}

void measurement_announce(struct measurement *measurement, const char *activity)
{
    measurement->progress.text = activity;
    flush(measurement);
}

void measurement_advance(struct measurement *measurement, double from, double to, double share)
{
    measurement->progress.fraction = from + (to - from) * fmin(share, 1);
}

void measurement_record(struct measurement *measurement, struct sample sample)
{
    *ARENA_APPEND(measurement->session->arena, &measurement->samples) = sample;
    message_send(measurement->messages,
                 &(struct message){.kind = MESSAGE_SAMPLE, .sample = sample});
}

void measurement_record_reading(struct measurement *measurement, struct point_label label,
                                unsigned round, double reading)
{
    struct sample sample = sample_without_timings(measurement->probe->id, &label, STATUS_OK, "");
    sample.round = round + 1;
    sample.reading = reading;
    if (reading > 0) {
        measurement_record(measurement, sample);
    }
}

bool point_run_is_live(const struct point_run *run)
{
    return run->active && !run->measurement->fatal;
}

/* A helper's fate is told by the schedules that need it. */
void point_run_drop(struct point_run *run, enum status status, const char *reason)
{
    run->active = false;
    run->status = status;
    run->note = reason;
    if (!run->point->is_helper) {
        measurement_record(run->measurement,
                           sample_without_timings(run->measurement->probe->id, &run->point->label,
                                                  status, reason));
    }
}

/* The standard error becomes the probe's log. A source that didn't build is there already. */
static void log_failure(const struct point_run *run)
{
    struct measurement *measurement = run->measurement;
    const struct point_label *label = &run->point->label;
    fprintf(stderr, "== The point %s at %g failed: %s\n", label->series, label->x,
            run->job.failure);
    if (run->source && !run->job.built.failure &&
        run->job.built.source != measurement->logged_source) {
        fprintf(stderr, "== Its source:\n%s\n", run->job.built.source);
        measurement->logged_source = run->job.built.source;
    }
}

bool point_run_survives(struct point_run *run, enum job_outcome outcome)
{
    if (outcome == JOB_DONE) {
        return true;
    }
    log_failure(run);
    if (outcome == JOB_DEVICE_LOST) {
        run->measurement->fatal = run->job.failure;
        run->active = false;
        run->status = STATUS_FAILED;
        run->note = run->job.failure;
    } else {
        point_run_drop(run, STATUS_FAILED, run->job.failure);
    }
    return false;
}

enum job_outcome point_run_run(struct point_run *run, const struct launch *launch,
                               struct timing *timing)
{
    flush_now_and_then(run->measurement);
    return job_run(&run->job, launch, timing);
}

/* A driver's stated limit is where the search starts, but only a launch proves a size. The first
 * launch is also where many drivers finish compiling. */
static enum job_outcome choose_group(struct point_run *run)
{
    size_t limit = run->job.built.max_group_items;
    enum job_outcome outcome = JOB_GROUP_REFUSED;
    size_t items = run->workload.group_items;
    for (; items >= run->workload.min_group_items &&
           (outcome == JOB_GROUP_REFUSED || outcome == JOB_NO_RESOURCES);
         items /= 2) {
        struct timing timing;
        run->launch = (struct launch){1, items, .iterations = 1};
        if (!limit || items <= limit) {
            outcome = point_run_run(run, &run->launch, &timing);
        }
    }
    return outcome;
}

/* NULL unless the outcome shows that the device lacks something. A lost device never does. */
static const char *missing_feature(const struct point_run *run, enum job_outcome outcome)
{
    struct arena *arena = run->measurement->session->arena;
    const struct workload *workload = &run->workload;
    if (run->job.built.refused) {
        return workload->if_refused;
    }
    if (outcome == JOB_FAILED && workload->unadvertised) {
        return text_format(arena, "%s (%s)", workload->if_refused, run->job.failure);
    }
    if (outcome == JOB_GROUP_REFUSED && workload->min_group_items > 1) {
        return text_format(arena, "the driver allows this kernel no group of %zu items",
                           workload->min_group_items);
    }
    return NULL;
}

void point_run_open(struct point_run *run)
{
    struct measurement *measurement = run->measurement;
    struct arena *arena = measurement->session->arena;
    const struct point *point = run->point;
    const struct workload *workload = &run->workload;
    measurement_announce(measurement,
                         text_format(arena, "building %s %g", point->label.series, point->label.x));
    run->workload = point_workload(arena, point, &measurement->rng);
    if (workload->action != ACTION_TRANSFER) {
        run->source = workload_source(arena, workload, measurement->probe->id);
    }
    enum job_outcome outcome = job_open(measurement->session, workload, run->source, &run->job);
    if (outcome == JOB_DONE) {
        outcome = choose_group(run);
    }
    const char *missing = missing_feature(run, outcome);
    if (missing) {
        point_run_drop(run, STATUS_UNSUPPORTED, missing);
    } else if (point_run_survives(run, outcome) &&
               run->launch.group_items < workload->group_items) {
        run->note =
            text_join(arena, run->note, "; ",
                      text_format(arena, "groups limited to %zu items", run->launch.group_items));
    }
}

static const struct point_run *part_of(const struct point_run *run, size_t task)
{
    return &run->measurement->runs[run->point->schedule->tasks[task].point];
}

void point_run_open_schedule(struct point_run *run)
{
    struct session *session = run->measurement->session;
    size_t count = run->point->schedule->count;
    run->tasks = arena_alloc(session->arena, count, sizeof(*run->tasks));
    for (size_t i = 0; i < count && point_run_is_live(run); i++) {
        const struct point_run *part = part_of(run, i);
        struct job *job = &run->tasks[i].job;
        if (!part->active) {
            point_run_drop(run, part->status, part->note);
        } else {
            enum job_outcome outcome = job_open(session, &part->workload, part->source, job);
            run->job.failure = job->failure;
            point_run_survives(run, outcome);
        }
    }
}

void point_run_close(struct point_run *run)
{
    job_close(&run->job);
    for (size_t i = 0; run->tasks && i < run->point->schedule->count; i++) {
        job_close(&run->tasks[i].job);
        output_release(&run->tasks[i].output);
    }
}

static void record_timeline(struct point_run *run, unsigned round)
{
    struct measurement *measurement = run->measurement;
    const struct schedule *schedule = run->point->schedule;
    const char *ends = text_format(measurement->session->arena, "%s_end", schedule->timeline);
    const char *lengths = text_format(measurement->session->arena, "%s_length", schedule->timeline);
    for (size_t i = 0; i < schedule->count; i++) {
        const struct scheduled_task *task = &run->tasks[i];
        double x = schedule->tasks[i].number;
        measurement_record_reading(measurement, label_absolute(ends, x, "task", "ms"), round,
                                   task->end_ns / 1e6);
        measurement_record_reading(measurement, label_absolute(lengths, x, "task", "ms"), round,
                                   (task->end_ns - task->start_ns) / 1e6);
    }
}

/* A schedule's unit of work is the whole of its brief form. */
static enum job_outcome time_once(struct point_run *run, bool full, unsigned round,
                                  struct timing *timing)
{
    const struct schedule *schedule = run->point->schedule;
    uint32_t divisor = full ? 1 : CALIBRATE_ITERATION_RATIO;
    if (!schedule) {
        struct launch launch = run->launch;
        launch.iterations /= divisor;
        return point_run_run(run, &launch, timing);
    }
    for (size_t i = 0; i < schedule->count; i++) {
        run->tasks[i].launch = part_of(run, i)->launch;
        run->tasks[i].launch.iterations /= divisor;
    }
    flush_now_and_then(run->measurement);
    timing->work = full ? CALIBRATE_ITERATION_RATIO : 1;
    enum job_outcome outcome = schedule_run(schedule, run->tasks, timing, &run->job.failure);
    if (outcome == JOB_DONE && full && schedule->timeline) {
        record_timeline(run, round);
    }
    return outcome;
}

/* The clock goes into the machine code, so that no cache of any driver has seen it. The top bit
 * keeps it above any count of iterations. */
static void time_compile(struct point_run *run, unsigned round)
{
    struct session *session = run->measurement->session;
    int64_t start_ns = platform_now_ns();
    const char *number = text_format(session->arena, "%#xu", (unsigned)start_ns | 1U << 31);
    const char *source = text_replace(session->arena, run->source, WORKLOAD_UNSEEN_NUMBER, number);
    struct timing timing;
    flush_now_and_then(run->measurement);
    job_close(&run->job);
    if (point_run_survives(run, job_open(session, &run->workload, source, &run->job)) &&
        point_run_survives(run, job_run(&run->job, &run->launch, &timing))) {
        measurement_record_reading(run->measurement, run->point->label, round,
                                   (double)(platform_now_ns() - start_ns) / 1e6);
    }
}

void point_run_sample(struct point_run *run, const struct point_label *label, unsigned round)
{
    if (run->workload.action == ACTION_COMPILE) {
        time_compile(run, round);
        return;
    }
    struct sample sample = sample_without_timings(run->measurement->probe->id, label, STATUS_OK,
                                                  round ? "" : run->note);
    /* Whichever goes first pays for switching kernels, so they take turns. */
    for (unsigned i = round; i < round + 2; i++) {
        if (!point_run_survives(
                run, time_once(run, i % 2, round, i % 2 ? &sample.full : &sample.brief))) {
            return;
        }
    }
    sample.round = round + 1;
    if (run->source) {
        sample.items = (double)(run->launch.groups * run->launch.group_items);
        sample.group_items = (double)run->launch.group_items;
    }
    measurement_record(run->measurement, sample);
}
