#include "opencl/kernel.h"

#include "base/platform.h"

#include <inttypes.h>

/* Left to choose, some drivers would compile the kernel again for each size. */
#define BEFORE_GROUP_ITEMS 32

static size_t items_of(const struct opencl_job *job)
{
    return job->launch.groups * job->launch.group_items;
}

struct argument_list {
    cl_kernel kernel;
    cl_uint count;
    cl_int code; /* of the first that could not be set */
};

static void add_argument(struct argument_list *list, size_t size_bytes, const void *value)
{
    if (list->code == CL_SUCCESS) {
        list->code = cl.SetKernelArg(list->kernel, list->count++, size_bytes, value);
    }
}

static cl_int set_arguments(const struct opencl_job *job, cl_kernel kernel, uint32_t repeat)
{
    const struct workload *workload = job->workload;
    struct argument_list list = {kernel, 0, CL_SUCCESS};
    add_argument(&list, sizeof(cl_mem), &job->output->buffer);
    add_argument(&list, sizeof(cl_mem), &job->input);
    add_argument(&list, sizeof(uint32_t),
                 workload->inner_iterations ? &workload->inner_iterations
                                            : &job->launch.iterations);
    for (size_t i = 0; i < workload->arguments.count; i++) {
        add_argument(&list, sizeof(uint32_t), &workload->arguments.items[i]);
    }
    if (workload->takes_cursor) {
        add_argument(&list, sizeof(uint32_t), &job->launch.cursor);
        add_argument(&list, sizeof(uint32_t), &repeat);
    }
    for (size_t i = 0; i < workload->buffers.count; i++) {
        add_argument(&list, sizeof(cl_mem), &job->buffers[i].buffer);
    }
    if (workload->local_bytes) {
        add_argument(&list, workload->local_bytes, NULL);
    }
    return list.code;
}

static enum job_outcome run_untimed(struct opencl_job *job, cl_kernel kernel, size_t items,
                                    size_t group_items)
{
    cl_event event = NULL;
    cl_int code = set_arguments(job, kernel,
                                job->workload->inner_iterations ? job->launch.iterations - 1 : 0);
    if (code == CL_SUCCESS) {
        code = cl.EnqueueNDRangeKernel(job->session->queues[0], kernel, 1, NULL, &items,
                                       &group_items, 0, NULL, &event);
    }
    if (code == CL_SUCCESS) {
        code = opencl_await_and_release(event);
    }
    return code == CL_SUCCESS ? JOB_DONE : job_fail(job, "an untimed launch", code);
}

static enum job_outcome run_before(struct opencl_job *job)
{
    size_t group_items = BEFORE_GROUP_ITEMS;
    while (job->built.max_group_items && group_items > job->built.max_group_items) {
        group_items /= 2;
    }
    int64_t start_ns = platform_now_ns();
    enum job_outcome outcome;
    do {
        outcome =
            run_untimed(job, job->built.before, job->workload->untimed.before_items, group_items);
    } while (outcome == JOB_DONE &&
             (double)(platform_now_ns() - start_ns) < job->workload->untimed.before_ns);
    return outcome;
}

enum job_outcome kernel_open(struct opencl_job *job, const char *source)
{
    job->built = session_build(job->session, source, job->workload);
    job->failure = job->built.failure;
    return job->failure ? JOB_FAILED : JOB_DONE;
}

enum job_outcome kernel_arm(struct opencl_job *job)
{
    const struct buffer_pool *pool = &job->session->pool;
    struct output *output = job->output;
    size_t items = items_of(job);
    cl_int code = output_reserve(pool, output, items);
    if (code != CL_SUCCESS) {
        return job_fail(job, "clCreateBuffer", code);
    }
    for (size_t i = 0; i < items; i++) {
        output->copy[i] = WORKLOAD_POISON;
    }
    code = buffer_pool_write(pool, output->buffer, 0, items, output->copy);
    if (code != CL_SUCCESS) {
        return job_fail(job, "clEnqueueWriteBuffer", code);
    }
    const struct untimed_kernels *untimed = &job->workload->untimed;
    bool is_needless = untimed->only_warms && job->launch.is_trial;
    return untimed->before_items && !is_needless ? run_before(job) : JOB_DONE;
}

enum job_outcome kernel_launch(struct opencl_job *job, struct queue_place place, uint32_t repeat,
                               cl_event *event)
{
    size_t items = items_of(job);
    cl_int code = set_arguments(job, job->built.kernel, repeat);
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

enum job_outcome kernel_round_trips(struct opencl_job *job, struct queue_place place,
                                    kernel_launcher *launch, cl_event *last)
{
    for (uint32_t repeat = 0; repeat + 1 < job->launch.iterations; repeat++) {
        cl_event event = NULL;
        enum job_outcome outcome = launch(job, place, repeat, &event);
        if (outcome != JOB_DONE) {
            return outcome;
        }
        cl_int code = opencl_await_and_release(event);
        if (code != CL_SUCCESS) {
            return job_fail(job, "the launch", code);
        }
    }
    return launch(job, place, job->launch.iterations - 1, last);
}

enum job_outcome kernel_check(struct opencl_job *job)
{
    struct arena *arena = job->session->arena;
    struct output *output = job->output;
    size_t items = items_of(job);
    enum job_outcome outcome =
        job->workload->untimed.has_after
            ? run_untimed(job, job->built.after, items, job->launch.group_items)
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
    size_t wrong =
        workload_first_wrong(job->workload, &job->launch, output->copy, items, &expected);
    if (wrong == items) {
        return JOB_DONE;
    }
    uint32_t found = output->copy[wrong];
    const char *what =
        found == WORKLOAD_POISON
            ? "nothing"
            : text_format(arena, "0x%" PRIx32 " instead of 0x%" PRIx32, found, expected);
    job->failure = text_format(
        arena, "wrong output: after %" PRIu32 " iterations, work-item %zu of %zu wrote %s",
        job->launch.iterations, wrong, items, what);
    return JOB_FAILED;
}
