/* Round trips of a kernel that must read its first buffer from the host's memory. */
#include "opencl/kernel.h"

/* Once the host has written to a buffer, no copy of it on the device can stand in for it. */
static enum job_outcome write_and_launch(struct opencl_job *job, struct queue_place place,
                                         uint32_t repeat, cl_event *event)
{
    const struct shared_buffer *shared = &job->workload->buffers.items[0];
    cl_mem buffer = job->buffers[0].buffer;
    cl_int code = CL_SUCCESS;
    uint32_t *words = cl.EnqueueMapBuffer(place.queue, buffer, CL_TRUE, CL_MAP_WRITE, 0,
                                          shared->words * sizeof(*words), 0, NULL, NULL, &code);
    if (words) {
        shared->fill(shared->params, 0, 1, words);
        code = cl.EnqueueUnmapMemObject(place.queue, buffer, words, 0, NULL, NULL);
    }
    return code == CL_SUCCESS ? kernel_launch(job, place, repeat, event)
                              : job_fail(job, "setting up a launch", code);
}

static enum job_outcome start(struct opencl_job *job, struct queue_place place, cl_event *last)
{
    return kernel_round_trips(job, place, write_and_launch, last);
}

const struct work_operations in_place_work = {kernel_open, kernel_arm, start, kernel_check,
                                              .is_one_command = false};
