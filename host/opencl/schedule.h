/* Several jobs timed as one, on several queues, with dependencies between them. */
#ifndef WAVEPROBE_OPENCL_SCHEDULE_H
#define WAVEPROBE_OPENCL_SCHEDULE_H

#include "opencl/job.h"
#include "probe/probe.h"

/* No two tasks share a buffer: some drivers won't overlap kernels that do. */
struct scheduled_task {
    struct job job;
    struct output output;
    struct launch launch;

    /* By the device's timer, from the first task's start. NaN where that timer is not credible. */
    double start_ns;
    double end_ns;
};

/* Leaves `timing->work` to the caller. On any outcome but JOB_DONE, `failure` says why. */
enum job_outcome schedule_run(const struct schedule *schedule, struct scheduled_task *tasks,
                              struct timing *timing, const char **failure);

#endif
