/* A sample of other points' work, which runs on several queues and is timed as one. */
#include "engine/point_run.h"

static const struct schedule *schedule_of(const struct point_run *run)
{
    return run->point->params;
}

static const struct point_run *part_of(const struct point_run *run, size_t task)
{
    return run->measurement->runs.items[schedule_of(run)->tasks[task].point];
}

/* Each task gets a job of its own, since one point may serve as several tasks. */
static void open_tasks(struct point_run *run)
{
    size_t count = schedule_of(run)->count;
    struct scheduled_job *tasks = arena_alloc(run->measurement->arena, count, sizeof(*tasks));
    run->kind_state = tasks;
    for (size_t i = 0; i < count && point_run_is_live(run); i++) {
        const struct point_run *part = part_of(run, i);
        if (!part->active) {
            point_run_drop(run, part->status, part->note);
            return;
        }
        tasks[i].job = (struct job){&part->workload, .source = part->job.source};
        enum job_outcome outcome = point_run_open_job(run, &tasks[i].job);
        run->job.failure = tasks[i].job.failure;
        point_run_survives(run, outcome);
    }
}

static void close_tasks(struct point_run *run)
{
    struct scheduled_job *tasks = run->kind_state;
    for (size_t i = 0; tasks && i < schedule_of(run)->count; i++) {
        point_run_close_job(run, &tasks[i].job);
    }
}

static void record_timeline(struct point_run *run, unsigned round)
{
    struct measurement *measurement = run->measurement;
    const struct schedule *schedule = schedule_of(run);
    const struct scheduled_job *tasks = run->kind_state;
    const char *ends = text_format(measurement->arena, "%s_end", schedule->timeline);
    const char *lengths = text_format(measurement->arena, "%s_length", schedule->timeline);
    for (size_t i = 0; i < schedule->count; i++) {
        double x = schedule->tasks[i].number;
        measurement_record_reading(measurement, label_absolute(ends, x, "task", "ms"), round,
                                   tasks[i].end_ns / 1e6);
        measurement_record_reading(measurement, label_absolute(lengths, x, "task", "ms"), round,
                                   (tasks[i].end_ns - tasks[i].start_ns) / 1e6);
    }
}

/* A schedule's unit of work is the whole of its brief form. */
static enum job_outcome time_schedule(struct point_run *run, bool full, unsigned round,
                                      struct timing *timing)
{
    const struct executor *executor = run->measurement->executor;
    const struct schedule *schedule = schedule_of(run);
    struct scheduled_job *tasks = run->kind_state;
    for (size_t i = 0; i < schedule->count; i++) {
        tasks[i].launch = part_of(run, i)->launch;
        tasks[i].launch.iterations /= full ? 1 : CALIBRATE_ITERATION_RATIO;
    }
    measurement_keep_alive(run->measurement);
    timing->work = full ? CALIBRATE_ITERATION_RATIO : 1;
    enum job_outcome outcome = executor->operations->run_schedule(executor->context, schedule,
                                                                  tasks, timing, &run->job.failure);
    if (outcome == JOB_DONE && full && schedule->timeline) {
        record_timeline(run, round);
    }
    return outcome;
}

static void sample(struct point_run *run, const struct point_label *label, unsigned round)
{
    point_run_sample_pair(run, label, round, time_schedule);
}

/* The tasks are opened only once the points that they run have been sized, or dropped. */
const struct sample_operations schedule_sample = {
    .size = open_tasks, .sample = sample, .close = close_tasks};
