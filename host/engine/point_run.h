/* A point while it is measured, and the state that a probe's points share. Runs in a worker. */
#ifndef WAVEPROBE_ENGINE_POINT_RUN_H
#define WAVEPROBE_ENGINE_POINT_RUN_H

#include "engine/message.h"
#include "opencl/schedule.h"

struct point_run {
    struct measurement *measurement;
    const struct point *point;
    const char *note;
    const char *source;
    struct workload workload;
    struct job job;
    struct launch launch;
    struct scheduled_task *tasks; /* where the point has a schedule */
    bool active;
    enum status status; /* why it was dropped, if it was */
};

struct measurement {
    struct session *session;
    const struct probe *probe;
    struct rng rng;
    struct point_run *runs;
    size_t count;
    struct samples samples;
    const char *fatal; /* why the device can measure nothing more */
    const char *logged_source;

    FILE *messages;
    struct message progress;
    int64_t flushed_ns;
};

void measurement_announce(struct measurement *measurement, const char *activity);

/* Moves the progress bar to that share of the way between two of its places. */
void measurement_advance(struct measurement *measurement, double from, double to, double share);

void measurement_record(struct measurement *measurement, struct sample sample);

/* Does nothing where there is no reading: NaN, or 0. */
void measurement_record_reading(struct measurement *measurement, struct point_label label,
                                unsigned round, double reading);

/* Builds the kernel, loads its data, and finds a group size that works. */
void point_run_open(struct point_run *run);

/* For a point with a schedule, once the points that it is made of have their sizes. */
void point_run_open_schedule(struct point_run *run);
void point_run_close(struct point_run *run);

bool point_run_is_live(const struct point_run *run);
void point_run_drop(struct point_run *run, enum status status, const char *reason);

/* Ends the point unless the outcome is JOB_DONE. */
bool point_run_survives(struct point_run *run, enum job_outcome outcome);
enum job_outcome point_run_run(struct point_run *run, const struct launch *launch,
                               struct timing *timing);

/* Rounds count from 0. */
void point_run_sample(struct point_run *run, const struct point_label *label, unsigned round);

#endif
