/* The steps of a job that copies between the host and the device. */
#include "opencl/job.h"

#include <string.h>

#define PAGE_WORDS 1024U

/* Each run copies from a new place, so what an earlier one left in the target can't pass. */
static enum job_outcome arm(struct job *job)
{
    size_t pages = TRANSFER_SLACK_BYTES / sizeof(uint32_t) / PAGE_WORDS;
    job->offset_words = ++job->session->transfers % pages * PAGE_WORDS;
    return JOB_DONE;
}

static cl_int copy_once(const struct job *job, struct queue_place place, bool to_device,
                        cl_event *event)
{
    const struct pooled_buffer *buffers = job->buffers;
    size_t size_bytes = job->workload->transfer.bytes;
    if (to_device) {
        return cl.EnqueueWriteBuffer(place.queue, buffers[TRANSFER_DEVICE_TARGET].buffer, CL_FALSE,
                                     0, size_bytes,
                                     buffers[TRANSFER_HOST_SOURCE].host + job->offset_words,
                                     place.after_count, place.after, event);
    }
    return cl.EnqueueReadBuffer(place.queue, buffers[TRANSFER_DEVICE_SOURCE].buffer, CL_FALSE,
                                job->offset_words * sizeof(uint32_t), size_bytes,
                                buffers[TRANSFER_HOST_TARGET].host, place.after_count, place.after,
                                event);
}

/* Both directions at once, each on a queue of its own. */
static cl_int copy_both_ways(const struct job *job, struct queue_place place, cl_event *event)
{
    struct queue_place other = {.queue = session_queue(job->session, 1)};
    cl_event download = NULL;
    cl_int code = copy_once(job, other, false, &download);
    if (code != CL_SUCCESS) {
        return code;
    }
    cl.Flush(other.queue);
    code = copy_once(job, place, true, event);
    cl.Flush(place.queue);
    cl_int downloaded = opencl_await_and_release(download);
    return code == CL_SUCCESS ? downloaded : code;
}

/* Alone, each copy is awaited, as a program that needs the data would have to. */
static enum job_outcome start(struct job *job, struct queue_place place, cl_event *last)
{
    const struct workload *workload = job->workload;
    cl_int code = CL_SUCCESS;
    for (uint32_t left = job->launch.iterations; code == CL_SUCCESS && left > 0; left--) {
        cl_event *event = place.blocking || left == 1 ? last : NULL;
        code = workload->transfer.to_device && workload->transfer.to_host
                   ? copy_both_ways(job, place, event)
                   : copy_once(job, place, workload->transfer.to_device, event);
        if (code == CL_SUCCESS && event && left > 1) {
            code = opencl_await_and_release(*event);
        }
    }
    return code == CL_SUCCESS ? JOB_DONE : job_fail(job, "a transfer", code);
}

static enum job_outcome check(struct job *job)
{
    size_t size_bytes = job->workload->transfer.bytes;
    const uint32_t *sent = job->buffers[TRANSFER_HOST_SOURCE].host + job->offset_words;
    uint32_t *arrived = job->buffers[TRANSFER_HOST_TARGET].host;
    bool intact = !job->workload->transfer.to_host || memcmp(arrived, sent, size_bytes) == 0;
    if (intact && job->workload->transfer.to_device) {
        arrived[0] = ~sent[0];
        cl_int code = cl.EnqueueReadBuffer(job->session->queues[0],
                                           job->buffers[TRANSFER_DEVICE_TARGET].buffer, CL_TRUE, 0,
                                           size_bytes, arrived, 0, NULL, NULL);
        if (code != CL_SUCCESS) {
            return job_fail(job, "clEnqueueReadBuffer", code);
        }
        intact = memcmp(arrived, sent, size_bytes) == 0;
    }
    job->failure = "wrong output: what arrived is not what was sent";
    return intact ? JOB_DONE : JOB_FAILED;
}

const struct job_steps transfer_steps = {arm, start, check};
