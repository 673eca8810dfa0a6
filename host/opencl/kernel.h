/* What all kinds of work that launch a kernel have in common. */
#ifndef WAVEPROBE_OPENCL_KERNEL_H
#define WAVEPROBE_OPENCL_KERNEL_H

#include "opencl/job.h"

enum job_outcome kernel_open(struct opencl_job *job, const char *source);

/* Fills the output with a poison value, and runs the untimed kernel `before`. */
enum job_outcome kernel_arm(struct opencl_job *job);

/* Runs the untimed kernel `after`, and compares every word of the output with the expected one. */
enum job_outcome kernel_check(struct opencl_job *job);

/* Queues one launch. `repeat` counts the earlier launches of this timing. `event` may be NULL. */
typedef enum job_outcome kernel_launcher(struct opencl_job *job, struct queue_place place,
                                         uint32_t repeat, cl_event *event);
kernel_launcher kernel_launch;

/* Makes a launch for each iteration, and waits for all but the last. */
enum job_outcome kernel_round_trips(struct opencl_job *job, struct queue_place place,
                                    kernel_launcher *launch, cl_event *last);

#endif
