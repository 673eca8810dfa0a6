#include "opencl/job.h"

#include "base/platform.h"

#include <inttypes.h>
#include <math.h>

#define POISON 0xdeadbeefU

static enum job_outcome fail(struct job *job, enum job_outcome outcome, const char *call,
                             cl_int code)
{
    job->failure = opencl_failure(job->session->arena, call, code);
    return outcome;
}

/* clFinish can return early on llvmpipe, and a blocking write may only have been staged, so the
 * event itself is awaited and asked. A command that never ends is the supervisor's to stop. */
static cl_int await(cl_event event)
{
    cl_int state = CL_QUEUED;
    cl_int code = CL_SUCCESS;
    while (code == CL_SUCCESS && state > CL_COMPLETE) {
        code = cl.WaitForEvents(1, &event);
        if (code == CL_SUCCESS) {
            code = cl.GetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof(state), &state,
                                   NULL);
        }
    }
    return code == CL_SUCCESS ? state : code;
}

static cl_int upload(const struct session *session, cl_mem buffer, const uint32_t *words,
                     size_t count)
{
    cl_event event = NULL;
    cl_int code = cl.EnqueueWriteBuffer(session->queue, buffer, CL_TRUE, 0, count * sizeof(*words),
                                        words, 0, NULL, &event);
    if (code == CL_SUCCESS) {
        code = await(event);
        cl.ReleaseEvent(event);
    }
    return code;
}

enum job_outcome job_open(struct session *session, const struct workload *workload,
                          const char *source, struct job *job)
{
    *job = (struct job){.session = session, .workload = workload};
    job->built = session_build(session, source);
    if (job->built.failure) {
        job->failure = job->built.failure;
        return JOB_FAILED;
    }
    cl_int code = CL_SUCCESS;
    job->input = cl.CreateBuffer(session->context, CL_MEM_READ_ONLY,
                                 workload->input_words * sizeof(uint32_t), NULL, &code);
    if (job->input) {
        code = upload(session, job->input, workload->input, workload->input_words);
    }
    return code == CL_SUCCESS ? JOB_DONE : fail(job, JOB_FAILED, "loading the input", code);
}

void job_close(struct job *job)
{
    if (job->input) {
        cl.ReleaseMemObject(job->input);
    }
}

static bool is_out_of_memory(cl_int code)
{
    return code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_INVALID_BUFFER_SIZE ||
           code == CL_OUT_OF_HOST_MEMORY;
}

/* Drivers allocate at first use, so running out of memory can show at any call. */
static enum job_outcome fail_call(struct job *job, const char *call, cl_int code)
{
    if (is_out_of_memory(code)) {
        session_release_output(job->session);
        return fail(job, JOB_NO_MEMORY, call, code);
    }
    return fail(job, JOB_DEVICE_LOST, call, code);
}

static enum job_outcome poison_output(struct job *job, size_t items)
{
    struct session *session = job->session;
    cl_int code = session_reserve_output(session, items);
    if (code != CL_SUCCESS) {
        return fail_call(job, "clCreateBuffer", code);
    }
    for (size_t i = 0; i < items; i++) {
        session->output_copy[i] = POISON;
    }
    code = upload(session, session->output, session->output_copy, items);
    return code == CL_SUCCESS ? JOB_DONE : fail_call(job, "clEnqueueWriteBuffer", code);
}

static cl_int set_arguments(const struct job *job, uint32_t turns)
{
    cl_kernel kernel = job->built.kernel;
    cl_int code = cl.SetKernelArg(kernel, 0, sizeof(cl_mem), &job->session->output);
    if (code == CL_SUCCESS) {
        code = cl.SetKernelArg(kernel, 1, sizeof(cl_mem), &job->input);
    }
    for (cl_uint i = 0; code == CL_SUCCESS && i <= job->workload->argument_count; i++) {
        code = cl.SetKernelArg(kernel, 2 + i, sizeof(uint32_t),
                               i ? &job->workload->arguments[i - 1] : &turns);
    }
    return code;
}

static double event_time_ns(const struct session *session, cl_event event)
{
    cl_ulong start = 0;
    cl_ulong end = 0;
    bool known = session->profiling &&
                 cl.GetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof(start), &start,
                                          NULL) == CL_SUCCESS &&
                 cl.GetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof(end), &end,
                                          NULL) == CL_SUCCESS;
    if (!known) {
        return NAN;
    }
    return end >= start ? (double)(end - start) : -(double)(start - end);
}

static enum job_outcome time_kernel(struct job *job, const struct launch *launch,
                                    struct timing *timing)
{
    cl_int code = set_arguments(job, launch->turns);
    if (code != CL_SUCCESS) {
        return fail_call(job, "clSetKernelArg", code);
    }
    size_t items = launch->groups * launch->group_items;
    cl_event event = NULL;
    int64_t start_ns = platform_now_ns();
    code = cl.EnqueueNDRangeKernel(job->session->queue, job->built.kernel, 1, NULL, &items,
                                   &launch->group_items, 0, NULL, &event);
    /* A first launch is out of resources where its group needs too many registers. */
    if (code == CL_INVALID_WORK_GROUP_SIZE || code == CL_INVALID_WORK_ITEM_SIZE ||
        (code == CL_OUT_OF_RESOURCES && !job->has_run)) {
        return fail(job, JOB_GROUP_REFUSED, "clEnqueueNDRangeKernel", code);
    }
    if (code != CL_SUCCESS) {
        return fail_call(job, "clEnqueueNDRangeKernel", code);
    }
    code = await(event);
    timing->host_ns = (double)(platform_now_ns() - start_ns);
    timing->event_ns = event_time_ns(job->session, event);
    timing->work = round((double)items * launch->turns * job->workload->work_per_turn);
    cl.ReleaseEvent(event);
    job->has_run = true;
    return code == CL_SUCCESS ? JOB_DONE : fail_call(job, "the kernel", code);
}

static enum job_outcome check_output(struct job *job, const struct launch *launch)
{
    struct session *session = job->session;
    size_t items = launch->groups * launch->group_items;
    cl_int code =
        cl.EnqueueReadBuffer(session->queue, session->output, CL_TRUE, 0, items * sizeof(uint32_t),
                             session->output_copy, 0, NULL, NULL);
    if (code != CL_SUCCESS) {
        return fail_call(job, "clEnqueueReadBuffer", code);
    }
    uint32_t expected;
    size_t wrong = workload_first_wrong(job->workload, launch, session->output_copy, &expected);
    if (wrong == items) {
        return JOB_DONE;
    }
    uint32_t found = session->output_copy[wrong];
    const char *what =
        found == POISON
            ? "nothing"
            : text_format(session->arena, "0x%" PRIx32 ", not 0x%" PRIx32, found, expected);
    job->failure = text_format(session->arena,
                               "wrong output: after %" PRIu32 " turns item %zu of %zu wrote %s",
                               launch->turns, wrong, items, what);
    return JOB_FAILED;
}

enum job_outcome job_run(struct job *job, const struct launch *launch, struct timing *timing)
{
    enum job_outcome outcome = poison_output(job, launch->groups * launch->group_items);
    if (outcome == JOB_DONE) {
        outcome = time_kernel(job, launch, timing);
    }
    return outcome == JOB_DONE ? check_output(job, launch) : outcome;
}
