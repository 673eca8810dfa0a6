/* The steps of a job that launches a kernel. */
#include "opencl/job.h"

#include "base/platform.h"

#include <inttypes.h>

#define POISON 0xdeadbeefU

/* Left to choose, some drivers would compile the kernel again for each size. */
#define BEFORE_GROUP_ITEMS 32

static size_t items_of(const struct job *job)
{
    return job->launch.groups * job->launch.group_items;
}

/* `repeat` counts the launches within one timing. */
static cl_int set_arguments(const struct job *job, cl_kernel kernel, uint32_t repeat)
{
    const struct workload *workload = job->workload;
    uint32_t words[WORKLOAD_MAX_ARGUMENTS + 3];
    cl_uint count = 0;
    words[count++] = workload->loop_iterations ? workload->loop_iterations : job->launch.iterations;
    for (size_t i = 0; i < workload->argument_count; i++) {
        words[count++] = workload->arguments[i];
    }
    if (workload->takes_cursor) {
        words[count++] = job->launch.cursor;
        words[count++] = repeat;
    }
    cl_int code = cl.SetKernelArg(kernel, 0, sizeof(cl_mem), &job->output->buffer);
    if (code == CL_SUCCESS) {
        code = cl.SetKernelArg(kernel, 1, sizeof(cl_mem), &job->input);
    }
    for (cl_uint i = 0; code == CL_SUCCESS && i < count; i++) {
        code = cl.SetKernelArg(kernel, 2 + i, sizeof(*words), &words[i]);
    }
    for (cl_uint i = 0; code == CL_SUCCESS && i < WORKLOAD_MAX_BUFFERS && job->buffers[i].buffer;
         i++) {
        code = cl.SetKernelArg(kernel, 2 + count + i, sizeof(cl_mem), &job->buffers[i].buffer);
    }
    return code;
}

static enum job_outcome run_untimed(struct job *job, cl_kernel kernel, size_t items,
                                    size_t group_items)
{
    cl_event event = NULL;
    cl_int code =
        set_arguments(job, kernel, job->workload->loop_iterations ? job->launch.iterations - 1 : 0);
    if (code == CL_SUCCESS) {
        code = cl.EnqueueNDRangeKernel(job->session->queues[0], kernel, 1, NULL, &items,
                                       &group_items, 0, NULL, &event);
    }
    if (code == CL_SUCCESS) {
        code = opencl_await_and_release(event);
    }
    return code == CL_SUCCESS ? JOB_DONE : job_fail(job, "an untimed launch", code);
}

static enum job_outcome run_before(struct job *job)
{
    size_t group_items = BEFORE_GROUP_ITEMS;
    while (job->built.max_group_items && group_items > job->built.max_group_items) {
        group_items /= 2;
    }
    int64_t start_ns = platform_now_ns();
    enum job_outcome outcome;
    do {
        outcome = run_untimed(job, job->built.before, job->workload->before_items, group_items);
    } while (outcome == JOB_DONE &&
             (double)(platform_now_ns() - start_ns) < job->workload->before_ns);
    return outcome;
}

static enum job_outcome arm(struct job *job)
{
    const struct buffer_pool *pool = &job->session->pool;
    struct output *output = job->output;
    size_t items = items_of(job);
    cl_int code = output_reserve(pool, output, items);
    if (code != CL_SUCCESS) {
        return job_fail(job, "clCreateBuffer", code);
    }
    for (size_t i = 0; i < items; i++) {
        output->copy[i] = POISON;
    }
    code = buffer_pool_write(pool, output->buffer, 0, items, output->copy);
    if (code != CL_SUCCESS) {
        return job_fail(job, "clEnqueueWriteBuffer", code);
    }
    return job->workload->before_items ? run_before(job) : JOB_DONE;
}

/* Once the host has written to a buffer, no copy of it on the device can stand in for it. */
static cl_int touch_first_buffer(const struct job *job, cl_command_queue queue)
{
    const struct shared_buffer *shared = &job->workload->buffers[0];
    cl_mem buffer = job->buffers[0].buffer;
    cl_int code = CL_SUCCESS;
    uint32_t *words = cl.EnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_WRITE, 0,
                                          shared->words * sizeof(*words), 0, NULL, NULL, &code);
    if (words) {
        shared->fill(shared->params, 0, 1, words);
        code = cl.EnqueueUnmapMemObject(queue, buffer, words, 0, NULL, NULL);
    }
    return code;
}

static enum job_outcome launch_once(struct job *job, struct queue_place place, uint32_t repeat,
                                    cl_event *event)
{
    size_t items = items_of(job);
    cl_int code = job->workload->action == ACTION_IN_PLACE ? touch_first_buffer(job, place.queue)
                                                           : CL_SUCCESS;
    if (code == CL_SUCCESS) {
        code = set_arguments(job, job->built.kernel, repeat);
    }
    if (code != CL_SUCCESS) {
        return job_fail(job, "setting up a launch", code);
    }
    code = cl.EnqueueNDRangeKernel(place.queue, job->built.kernel, 1, NULL, &items,
                                   &job->launch.group_items, place.after_count, place.after, event);
    if (code == CL_SUCCESS) {
        return JOB_DONE;
    }
    enum job_outcome outcome = job_fail(job, "clEnqueueNDRangeKernel", code);
    if (code == CL_INVALID_WORK_GROUP_SIZE || code == CL_INVALID_WORK_ITEM_SIZE) {
        return JOB_GROUP_REFUSED;
    }
    /* A first launch is out of resources where its group needs too many registers. */
    return code == CL_OUT_OF_RESOURCES && !job->has_run ? JOB_NO_RESOURCES : outcome;
}

static enum job_outcome start(struct job *job, struct queue_place place, cl_event *last)
{
    enum action action = job->workload->action;
    uint32_t launches = job->workload->loop_iterations ? job->launch.iterations : 1;
    bool awaits_each = action == ACTION_ROUND_TRIPS || action == ACTION_IN_PLACE;
    for (uint32_t repeat = 0; repeat + 1 < launches; repeat++) {
        cl_event event = NULL;
        enum job_outcome outcome = launch_once(job, place, repeat, awaits_each ? &event : NULL);
        if (outcome != JOB_DONE) {
            return outcome;
        }
        cl_int code = awaits_each ? opencl_await_and_release(event) : CL_SUCCESS;
        if (code != CL_SUCCESS) {
            return job_fail(job, "the launch", code);
        }
    }
    return launch_once(job, place, launches - 1, last);
}

static enum job_outcome check(struct job *job)
{
    struct arena *arena = job->session->arena;
    struct output *output = job->output;
    size_t items = items_of(job);
    enum job_outcome outcome = job->workload->has_after ? run_untimed(job, job->built.after, items,
                                                                      job->launch.group_items)
                                                        : JOB_DONE;
    if (outcome != JOB_DONE) {
        return outcome;
    }
    cl_int code = cl.EnqueueReadBuffer(job->session->queues[0], output->buffer, CL_TRUE, 0,
                                       items * sizeof(uint32_t), output->copy, 0, NULL, NULL);
    if (code != CL_SUCCESS) {
        return job_fail(job, "clEnqueueReadBuffer", code);
    }
    uint32_t expected;
    size_t wrong = workload_first_wrong(job->workload, &job->launch, output->copy, &expected);
    if (wrong == items) {
        return JOB_DONE;
    }
    uint32_t found = output->copy[wrong];
    const char *what = found == POISON
                           ? "nothing"
                           : text_format(arena, "0x%" PRIx32 ", not 0x%" PRIx32, found, expected);
    job->failure =
        text_format(arena, "wrong output: after %" PRIu32 " iterations item %zu of %zu wrote %s",
                    job->launch.iterations, wrong, items, what);
    return JOB_FAILED;
}

const struct job_steps kernel_steps = {arm, start, check};
