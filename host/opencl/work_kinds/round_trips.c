/* A launch for each iteration, which the host waits for before it queues the next. */
#include "opencl/kernel.h"

static enum job_outcome start(struct opencl_job *job, struct queue_place place, cl_event *last)
{
    return kernel_round_trips(job, place, kernel_launch, last);
}

const struct work_operations round_trips_work = {kernel_open, kernel_arm, start, kernel_check,
                                                 .is_one_command = false};
