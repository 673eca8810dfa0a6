/* One launch, in which the kernel's own loop runs all of the iterations. */
#include "opencl/kernel.h"

static enum job_outcome start(struct opencl_job *job, struct queue_place place, cl_event *last)
{
    return kernel_launch(job, place, 0, last);
}

const struct work_operations loop_work = {kernel_open, kernel_arm, start, kernel_check,
                                          .is_one_command = true};
