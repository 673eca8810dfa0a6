#include "opencl/job.h"

#include "base/platform.h"

#include <math.h>

#define WORK_KIND_ENTRY(name, file) [WORK_##name] = &file##_work,
static const struct work_operations *const work_kinds[] = {EACH_WORK_KIND(WORK_KIND_ENTRY)};

/* Drivers allocate at first use, so running out of memory can show at any call. */
enum job_outcome job_fail(struct opencl_job *job, const char *call, cl_int code)
{
    job->failure = opencl_failure(job->session->arena, call, code);
    if (code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_INVALID_BUFFER_SIZE ||
        code == CL_OUT_OF_HOST_MEMORY) {
        output_release(job->output);
        return JOB_NO_MEMORY;
    }
    return JOB_DEVICE_LOST;
}

static enum job_outcome load_data(struct opencl_job *job)
{
    struct session *session = job->session;
    const struct workload *workload = job->workload;
    cl_int code = CL_SUCCESS;
    if (workload->input_words > 0) {
        job->input = cl.CreateBuffer(session->context, CL_MEM_READ_ONLY,
                                     workload->input_words * sizeof(uint32_t), NULL, &code);
    }
    if (job->input) {
        code = buffer_pool_write(&session->pool, job->input, 0, workload->input_words,
                                 workload->input);
    }
    job->buffers = arena_alloc(session->arena, workload->buffers.count, sizeof(*job->buffers));
    for (size_t i = 0; code == CL_SUCCESS && i < workload->buffers.count; i++) {
        job->buffers[i] = buffer_pool_get(&session->pool, &workload->buffers.items[i]);
        code = job->buffers[i].code;
    }
    return code == CL_SUCCESS ? JOB_DONE : job_fail(job, "loading the input", code);
}

enum job_outcome job_open(struct session *session, const struct workload *workload,
                          const char *source, struct opencl_job *job)
{
    *job = (struct opencl_job){session, workload, work_kinds[workload->kind],
                               .output = &session->output};
    enum job_outcome outcome = job->operations->open(job, source);
    return outcome == JOB_DONE ? load_data(job) : outcome;
}

void job_close(struct opencl_job *job)
{
    if (job->input) {
        cl.ReleaseMemObject(job->input);
    }
    output_release(&job->own_output);
}

enum job_outcome job_arm(struct opencl_job *job, const struct launch *launch)
{
    job->launch = *launch;
    job->launch.cursor = job->cursor;
    /* The cursor returns to 0 long before a kernel's arithmetic on it could overflow. */
    job->cursor = (job->cursor + launch->iterations) % (1U << 24);
    return job->operations->arm(job);
}

enum job_outcome job_run(struct opencl_job *job, const struct launch *launch, struct timing *timing)
{
    enum job_outcome outcome = job_arm(job, launch);
    cl_event event = NULL;
    int64_t start_ns = platform_now_ns();
    if (outcome == JOB_DONE) {
        outcome = job->operations->start(
            job, (struct queue_place){job->session->queues[0], .blocking = true}, &event);
    }
    if (outcome != JOB_DONE) {
        return outcome;
    }
    cl_int code = opencl_await(event);
    timing->host_ns = (double)(platform_now_ns() - start_ns);
    timing->event_ns =
        job->operations->is_one_command ? session_span_ns(job->session, event, event, true) : NAN;
    timing->work = round((double)(launch->groups * launch->group_items) * launch->iterations *
                         job->workload->work_per_iteration);
    cl.ReleaseEvent(event);
    job->has_run = true;
    return code == CL_SUCCESS ? job->operations->check(job) : job_fail(job, "the launch", code);
}
