/* Several jobs timed as one, on several queues, with dependencies between them. */
#ifndef WAVEPROBE_OPENCL_SCHEDULE_H
#define WAVEPROBE_OPENCL_SCHEDULE_H

#include "opencl/job.h"

/* As the executor's `run_schedule`. The `resources` of each task's job are an opencl_job. */
enum job_outcome schedule_run(const struct schedule *schedule, struct scheduled_job *tasks,
                              struct timing *timing, const char **failure);

#endif
