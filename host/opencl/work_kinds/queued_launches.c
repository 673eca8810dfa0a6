/* A launch for each iteration, all queued without waiting. */
#include "opencl/kernel.h"

static enum job_outcome start(struct opencl_job *job, struct queue_place place, cl_event *last)
{
    enum job_outcome outcome = JOB_DONE;
    uint32_t count = job->launch.iterations;
    for (uint32_t repeat = 0; outcome == JOB_DONE && repeat < count; repeat++) {
        outcome = kernel_launch(job, place, repeat, repeat + 1 == count ? last : NULL);
    }
    return outcome;
}

const struct work_operations queued_launches_work = {kernel_open, kernel_arm, start, kernel_check,
                                                     .is_one_command = false};
