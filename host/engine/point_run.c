#include "engine/point_run.h"

#include "engine/turns.h"
#include "probe/backend.h"
#include "results/point_name.h"

#include <stdio.h>
#include <string.h>

#define SAMPLE_KIND_ENTRY(name, file) [SAMPLE_##name] = &file##_sample,
static const struct sample_operations *const sample_kinds[] = {EACH_SAMPLE_KIND(SAMPLE_KIND_ENTRY)};

static bool is_borrowed(const struct measurement *measurement, const struct point *point)
{
    const char *name = point->label.same_as;
    const char *lenders = measurement->request->earlier.lenders;
    return name && lenders &&
           text_has_word(lenders, text_one_line(measurement->arena, name, strcspn(name, ".")));
}

struct point_run *point_run_make(struct measurement *measurement, const struct point *point)
{
    struct point_run *run = arena_alloc(measurement->arena, 1, sizeof(*run));
    *run = (struct point_run){measurement,
                              point,
                              sample_kinds[point->sample_kind],
                              .active = !point->is_template && !point->is_left_out,
                              .note = point_note(measurement->arena, point),
                              .kernel.description =
                                  text_replace(measurement->arena, point->kernel, "; ", ", ")};
    if (point_has_work(point) && is_borrowed(measurement, point)) {
        run->is_borrowed = true;
        run->active = false;
    } else if (point_has_work(point)) {
        run->workload = point_workload(measurement->arena, point, &measurement->rng);
        run->job = (struct job){&run->workload,
                                .source = workload_source(measurement->arena, &run->workload)};
    }
    return run;
}

void point_run_close(struct point_run *run)
{
    if (run->operations->close) {
        run->operations->close(run);
    }
    point_run_close_job(run, &run->job);
}

void point_run_describe(struct point_run *run, const char *trait)
{
    struct arena *arena = run->measurement->arena;
    run->note = text_join(arena, run->note, "; ", trait);
    run->kernel.description = text_join(arena, run->kernel.description, ", ", trait);
}

bool point_run_is_live(const struct point_run *run)
{
    return run->active && !run->measurement->fatal;
}

/* A helper has no place in the curves, so the schedules that need it record its failure. */
void point_run_drop(struct point_run *run, enum status status, const char *reason)
{
    run->active = false;
    run->status = status;
    run->note = reason;
    if (!run->point->is_helper) {
        measurement_record(run->measurement,
                           sample_without_timings(run->measurement->request->probe->id,
                                                  &run->point->label, status, reason));
    }
}

void point_run_note_loan(struct point_run *run)
{
    const struct point_label *label = &run->point->label;
    struct sample sample = sample_without_timings(
        run->measurement->request->probe->id, label, STATUS_INCONCLUSIVE,
        text_format(run->measurement->arena, "its samples are those of %s", label->same_as));
    sample.label.same_as = label->same_as;
    measurement_record(run->measurement, sample);
}

/* The standard error becomes the probe's log. A source that didn't build is there already. */
static void log_failure(const struct point_run *run)
{
    struct measurement *measurement = run->measurement;
    const struct point_label *label = &run->point->label;
    fprintf(stderr, "== The point %s failed: %s\n",
            point_name(measurement->arena, label->series, label->x, label->x_unit),
            run->job.failure);
    if (run->job.is_built && !text_is(run->job.source, measurement->logged_source)) {
        fprintf(stderr, "== Its source:\n%s\n", run->job.source);
        measurement->logged_source = run->job.source;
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

enum job_outcome point_run_open_job(struct point_run *run, struct job *job)
{
    const struct executor *executor = run->measurement->executor;
    return executor->operations->open(executor->context, job);
}

void point_run_close_job(struct point_run *run, struct job *job)
{
    const struct executor *executor = run->measurement->executor;
    if (job->resources) {
        executor->operations->close(executor->context, job);
        job->resources = NULL;
    }
}

enum job_outcome point_run_launch(struct point_run *run, const struct launch *launch,
                                  struct timing *timing)
{
    const struct executor *executor = run->measurement->executor;
    measurement_keep_alive(run->measurement);
    return executor->operations->run(executor->context, &run->job, launch, timing);
}

/* A driver's stated limit is where the search starts, but only a launch proves a size. The first
 * launch is also where many drivers finish compiling. */
static enum job_outcome choose_group(struct point_run *run)
{
    size_t limit = run->job.max_group_items;
    enum job_outcome outcome = JOB_GROUP_REFUSED;
    size_t items = run->workload.limits.group_items;
    for (; items >= run->workload.limits.min_group_items &&
           (outcome == JOB_GROUP_REFUSED || outcome == JOB_NO_RESOURCES);
         items /= 2) {
        struct timing timing;
        run->launch = (struct launch){1, items, .iterations = 1};
        if (!limit || items <= limit) {
            outcome = point_run_launch(run, &run->launch, &timing);
        }
    }
    return outcome;
}

/* Why the point is unsupported, or NULL. A lost device is a failure, never a missing feature. */
static const char *missing_feature(const struct point_run *run, enum job_outcome outcome)
{
    struct arena *arena = run->measurement->arena;
    const struct workload *workload = &run->workload;
    if (run->job.was_refused) {
        return workload->program.if_refused;
    }
    if (outcome == JOB_FAILED && workload->program.unadvertised) {
        return text_format(arena, "%s (%s)", workload->program.if_refused, run->job.failure);
    }
    if (outcome == JOB_GROUP_REFUSED && workload->limits.min_group_items > 1) {
        return text_format(arena,
                           "the driver refuses to run this kernel in groups of %zu work-items",
                           workload->limits.min_group_items);
    }
    return NULL;
}

void point_run_build(struct point_run *run)
{
    struct arena *arena = run->measurement->arena;
    const struct point_label *label = &run->point->label;
    measurement_announce(run->measurement,
                         text_format(arena, "building the kernel for the point %s",
                                     point_name(arena, label->series, label->x, label->x_unit)));
    enum job_outcome outcome = point_run_open_job(run, &run->job);
    if (outcome == JOB_DONE) {
        outcome = choose_group(run);
    }
    const char *missing = missing_feature(run, outcome);
    if (missing) {
        point_run_drop(run, STATUS_UNSUPPORTED, missing);
    } else if (point_run_survives(run, outcome) &&
               run->launch.group_items < run->workload.limits.group_items) {
        point_run_describe(
            run, text_format(arena, "groups limited to %zu items", run->launch.group_items));
    }
}

void point_run_sample_pair(struct point_run *run, const struct point_label *label, unsigned round,
                           point_timer *time)
{
    struct sample sample = sample_without_timings(run->measurement->request->probe->id, label,
                                                  STATUS_OK, round ? "" : run->note);
    sample.kernel = round ? sample.kernel : run->kernel;
    /* Whichever goes first pays for switching kernels, so the order alternates. */
    for (unsigned i = round; i < round + 2; i++) {
        bool full = i % 2;
        if (i > round) {
            turns_await_second_launch(run->measurement);
        }
        if (!point_run_survives(run, time(run, full, round, full ? &sample.full : &sample.brief))) {
            return;
        }
    }
    sample.round = round + 1;
    if (run->job.source) {
        sample.items = (double)(run->launch.groups * run->launch.group_items);
        sample.group_items = (double)run->launch.group_items;
    }
    measurement_record(run->measurement, sample);
}
