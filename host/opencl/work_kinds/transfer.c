/* A copy between the host and the device for each iteration. There is no kernel. */
#include "probe/transfer.h"

#include "opencl/job.h"

#include <string.h>

#define PAGE_WORDS 1024U

struct transfer {
    struct transfer_params params;
    size_t offset_words; /* where the copy under way starts in its source */
};

static enum job_outcome open_transfer(struct opencl_job *job, const char *source)
{
    (void)source;
    struct transfer *transfer = arena_alloc(job->session->arena, 1, sizeof(*transfer));
    transfer->params = *(const struct transfer_params *)job->workload->params;
    job->kind_state = transfer;
    return JOB_DONE;
}

/* Each timing copies from a new place, so what an earlier one left in the target can't pass. All
 * jobs share their targets, and so they share the count too. */
static enum job_outcome arm(struct opencl_job *job)
{
    static size_t timings;
    struct transfer *transfer = job->kind_state;
    size_t pages = TRANSFER_SLACK_BYTES / sizeof(uint32_t) / PAGE_WORDS;
    transfer->offset_words = ++timings % pages * PAGE_WORDS;
    return JOB_DONE;
}

static cl_int copy_once(const struct opencl_job *job, struct queue_place place, bool to_device,
                        cl_event *event)
{
    const struct pooled_buffer *buffers = job->buffers;
    const struct transfer *transfer = job->kind_state;
    size_t size_bytes = transfer->params.bytes;
    if (to_device) {
        return cl.EnqueueWriteBuffer(place.queue, buffers[TRANSFER_DEVICE_TARGET].buffer, CL_FALSE,
                                     0, size_bytes,
                                     buffers[TRANSFER_HOST_SOURCE].host + transfer->offset_words,
                                     place.after_count, place.after, event);
    }
    return cl.EnqueueReadBuffer(place.queue, buffers[TRANSFER_DEVICE_SOURCE].buffer, CL_FALSE,
                                transfer->offset_words * sizeof(uint32_t), size_bytes,
                                buffers[TRANSFER_HOST_TARGET].host, place.after_count, place.after,
                                event);
}

/* Both directions at once, each on a queue of its own. */
static cl_int copy_both_ways(const struct opencl_job *job, struct queue_place place,
                             cl_event *event)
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
static enum job_outcome start(struct opencl_job *job, struct queue_place place, cl_event *last)
{
    const struct transfer *transfer = job->kind_state;
    cl_int code = CL_SUCCESS;
    for (uint32_t left = job->launch.iterations; code == CL_SUCCESS && left > 0; left--) {
        cl_event *event = place.blocking || left == 1 ? last : NULL;
        code = transfer->params.to_device && transfer->params.to_host
                   ? copy_both_ways(job, place, event)
                   : copy_once(job, place, transfer->params.to_device, event);
        if (code == CL_SUCCESS && event && left > 1) {
            code = opencl_await_and_release(*event);
        }
    }
    return code == CL_SUCCESS ? JOB_DONE : job_fail(job, "a transfer", code);
}

static enum job_outcome check(struct opencl_job *job)
{
    const struct transfer *transfer = job->kind_state;
    size_t size_bytes = transfer->params.bytes;
    const uint32_t *sent = job->buffers[TRANSFER_HOST_SOURCE].host + transfer->offset_words;
    uint32_t *arrived = job->buffers[TRANSFER_HOST_TARGET].host;
    bool intact = !transfer->params.to_host || memcmp(arrived, sent, size_bytes) == 0;
    if (intact && transfer->params.to_device) {
        arrived[0] = ~sent[0];
        cl_int code = cl.EnqueueReadBuffer(job->session->queues[0],
                                           job->buffers[TRANSFER_DEVICE_TARGET].buffer, CL_TRUE, 0,
                                           size_bytes, arrived, 0, NULL, NULL);
        if (code != CL_SUCCESS) {
            return job_fail(job, "clEnqueueReadBuffer", code);
        }
        intact = memcmp(arrived, sent, size_bytes) == 0;
    }
    job->failure = "wrong output: the data that arrived is not what was sent";
    return intact ? JOB_DONE : JOB_FAILED;
}

const struct work_operations transfer_work = {open_transfer, arm, start, check,
                                              .is_one_command = false};
