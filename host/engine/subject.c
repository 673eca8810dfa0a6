#include "engine/subject.h"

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

bool subject_is_live(const struct subject *subject)
{
    return subject->active && !subject->measurement->fatal;
}

/* A helper's fate is told by the schedules that need it. */
void subject_drop(struct subject *subject, enum status status, const char *reason)
{
    subject->active = false;
    subject->status = status;
    subject->note = reason;
    if (!subject->point->is_helper) {
        measurement_record(subject->measurement,
                           sample_without_timings(subject->measurement->probe->id,
                                                  &subject->point->label, status, reason));
    }
}

/* The standard error becomes the probe's log. A source that didn't build is there already. */
static void log_failure(const struct subject *subject)
{
    struct measurement *measurement = subject->measurement;
    const struct point_label *label = &subject->point->label;
    fprintf(stderr, "== The point %s at %g failed: %s\n", label->series, label->x,
            subject->job.failure);
    if (subject->source && !subject->job.built.failure &&
        subject->job.built.source != measurement->logged_source) {
        fprintf(stderr, "== Its source:\n%s\n", subject->job.built.source);
        measurement->logged_source = subject->job.built.source;
    }
}

bool subject_survives(struct subject *subject, enum job_outcome outcome)
{
    if (outcome == JOB_DONE) {
        return true;
    }
    log_failure(subject);
    if (outcome == JOB_DEVICE_LOST) {
        subject->measurement->fatal = subject->job.failure;
        subject->active = false;
        subject->status = STATUS_FAILED;
        subject->note = subject->job.failure;
    } else {
        subject_drop(subject, STATUS_FAILED, subject->job.failure);
    }
    return false;
}

enum job_outcome subject_run(struct subject *subject, const struct launch *launch,
                             struct timing *timing)
{
    flush_now_and_then(subject->measurement);
    return job_run(&subject->job, launch, timing);
}

/* A driver's stated limit is where the search starts, but only a launch proves a size. The first
 * launch is also where many drivers finish compiling. */
static enum job_outcome choose_group(struct subject *subject)
{
    size_t limit = subject->job.built.max_group_items;
    enum job_outcome outcome = JOB_GROUP_REFUSED;
    size_t items = subject->workload.group_items;
    for (; items >= subject->workload.min_group_items &&
           (outcome == JOB_GROUP_REFUSED || outcome == JOB_NO_RESOURCES);
         items /= 2) {
        struct timing timing;
        subject->launch = (struct launch){1, items, .turns = 1};
        if (!limit || items <= limit) {
            outcome = subject_run(subject, &subject->launch, &timing);
        }
    }
    return outcome;
}

/* NULL unless the outcome shows that the device lacks something. A lost device never does. */
static const char *missing_feature(const struct subject *subject, enum job_outcome outcome)
{
    struct arena *arena = subject->measurement->session->arena;
    const struct workload *workload = &subject->workload;
    if (subject->job.built.refused) {
        return workload->if_refused;
    }
    if (outcome == JOB_FAILED && workload->unadvertised) {
        return text_format(arena, "%s (%s)", workload->if_refused, subject->job.failure);
    }
    if (outcome == JOB_GROUP_REFUSED && workload->min_group_items > 1) {
        return text_format(arena, "the driver allows this kernel no group of %zu items",
                           workload->min_group_items);
    }
    return NULL;
}

void subject_open(struct subject *subject)
{
    struct measurement *measurement = subject->measurement;
    struct arena *arena = measurement->session->arena;
    const struct point *point = subject->point;
    const struct workload *workload = &subject->workload;
    measurement_announce(measurement,
                         text_format(arena, "building %s %g", point->label.series, point->label.x));
    subject->workload = point_workload(arena, point, &measurement->rng);
    if (workload->action != ACTION_TRANSFER) {
        subject->source = workload_source(arena, workload, measurement->probe->id);
    }
    enum job_outcome outcome =
        job_open(measurement->session, workload, subject->source, &subject->job);
    if (outcome == JOB_DONE) {
        outcome = choose_group(subject);
    }
    const char *missing = missing_feature(subject, outcome);
    if (missing) {
        subject_drop(subject, STATUS_UNSUPPORTED, missing);
    } else if (subject_survives(subject, outcome) &&
               subject->launch.group_items < workload->group_items) {
        subject->note = text_join(
            arena, subject->note, "; ",
            text_format(arena, "groups limited to %zu items", subject->launch.group_items));
    }
}

static const struct subject *part_of(const struct subject *subject, size_t task)
{
    return &subject->measurement->subjects[subject->point->schedule->tasks[task].point];
}

void subject_open_schedule(struct subject *subject)
{
    struct session *session = subject->measurement->session;
    size_t count = subject->point->schedule->count;
    subject->tasks = arena_alloc(session->arena, count, sizeof(*subject->tasks));
    for (size_t i = 0; i < count && subject_is_live(subject); i++) {
        const struct subject *part = part_of(subject, i);
        struct job *job = &subject->tasks[i].job;
        if (!part->active) {
            subject_drop(subject, part->status, part->note);
        } else {
            enum job_outcome outcome = job_open(session, &part->workload, part->source, job);
            subject->job.failure = job->failure;
            subject_survives(subject, outcome);
        }
    }
}

void subject_close(struct subject *subject)
{
    job_close(&subject->job);
    for (size_t i = 0; subject->tasks && i < subject->point->schedule->count; i++) {
        job_close(&subject->tasks[i].job);
        output_release(&subject->tasks[i].output);
    }
}

static void record_timeline(struct subject *subject, unsigned round)
{
    struct measurement *measurement = subject->measurement;
    const struct schedule *schedule = subject->point->schedule;
    const char *ends = text_format(measurement->session->arena, "%s_end", schedule->timeline);
    const char *lengths = text_format(measurement->session->arena, "%s_length", schedule->timeline);
    for (size_t i = 0; i < schedule->count; i++) {
        const struct scheduled_task *task = &subject->tasks[i];
        double x = schedule->tasks[i].number;
        measurement_record_reading(measurement, label_absolute(ends, x, "task", "ms"), round,
                                   task->end_ns / 1e6);
        measurement_record_reading(measurement, label_absolute(lengths, x, "task", "ms"), round,
                                   (task->end_ns - task->start_ns) / 1e6);
    }
}

/* A schedule's unit of work is the whole of its brief form. */
static enum job_outcome time_once(struct subject *subject, bool full, unsigned round,
                                  struct timing *timing)
{
    const struct schedule *schedule = subject->point->schedule;
    uint32_t divisor = full ? 1 : CALIBRATE_TURN_RATIO;
    if (!schedule) {
        struct launch launch = subject->launch;
        launch.turns /= divisor;
        return subject_run(subject, &launch, timing);
    }
    for (size_t i = 0; i < schedule->count; i++) {
        subject->tasks[i].launch = part_of(subject, i)->launch;
        subject->tasks[i].launch.turns /= divisor;
    }
    flush_now_and_then(subject->measurement);
    timing->work = full ? CALIBRATE_TURN_RATIO : 1;
    enum job_outcome outcome =
        schedule_run(schedule, subject->tasks, timing, &subject->job.failure);
    if (outcome == JOB_DONE && full && schedule->timeline) {
        record_timeline(subject, round);
    }
    return outcome;
}

/* The clock goes into the machine code, so that no cache of any driver has seen it. The top bit
 * keeps it above any count of turns. */
static void time_compile(struct subject *subject, unsigned round)
{
    struct session *session = subject->measurement->session;
    int64_t start_ns = platform_now_ns();
    const char *number = text_format(session->arena, "%#xu", (unsigned)start_ns | 1U << 31);
    const char *source =
        text_replace(session->arena, subject->source, WORKLOAD_UNSEEN_NUMBER, number);
    struct timing timing;
    flush_now_and_then(subject->measurement);
    job_close(&subject->job);
    if (subject_survives(subject, job_open(session, &subject->workload, source, &subject->job)) &&
        subject_survives(subject, job_run(&subject->job, &subject->launch, &timing))) {
        measurement_record_reading(subject->measurement, subject->point->label, round,
                                   (double)(platform_now_ns() - start_ns) / 1e6);
    }
}

void subject_sample(struct subject *subject, const struct point_label *label, unsigned round)
{
    if (subject->workload.action == ACTION_COMPILE) {
        time_compile(subject, round);
        return;
    }
    struct sample sample = sample_without_timings(subject->measurement->probe->id, label, STATUS_OK,
                                                  round ? "" : subject->note);
    /* Whichever goes first pays for switching kernels, so they take turns. */
    for (unsigned i = round; i < round + 2; i++) {
        if (!subject_survives(
                subject, time_once(subject, i % 2, round, i % 2 ? &sample.full : &sample.brief))) {
            return;
        }
    }
    sample.round = round + 1;
    if (subject->source) {
        sample.items = (double)(subject->launch.groups * subject->launch.group_items);
        sample.group_items = (double)subject->launch.group_items;
    }
    measurement_record(subject->measurement, sample);
}
