#include "opencl/executor.h"

#include "opencl/schedule.h"

/* Many drivers hand out any buffer, and fail at its first use. So each one is written to. */
static bool reserve(void *context, const struct shared_buffers *buffers, size_t output_words)
{
    struct session *session = context;
    struct buffer_pool *pool = &session->pool;
    bool fits = true;
    buffer_pool_close(pool);
    for (size_t i = 0; fits && i < buffers->count; i++) {
        fits = buffer_pool_get(pool, &buffers->items[i]).code == CL_SUCCESS;
    }
    if (fits && output_words > 0) {
        fits = output_reserve(pool, &session->output, output_words) == CL_SUCCESS &&
               buffer_pool_write(pool, session->output.buffer, 0, 1, &(uint32_t){0}) == CL_SUCCESS;
    }
    if (!fits) {
        output_release(&session->output);
        buffer_pool_close(pool);
    }
    return fits;
}

static enum job_outcome open_job(void *context, struct job *job)
{
    struct session *session = context;
    struct opencl_job *own = arena_alloc(session->arena, 1, sizeof(*own));
    if (job->batch) {
        session_take_from_batch(session, job->source, job->batch, job->name_in_batch);
    }
    enum job_outcome outcome = job_open(session, job->workload, job->source, own);
    job->resources = own;
    job->failure = own->failure;
    job->max_group_items = own->built.max_group_items;
    job->group_multiple = own->built.group_multiple;
    job->is_built = own->built.source && !own->built.failure;
    job->was_refused = own->built.refused;
    return outcome;
}

static void close_job(void *context, struct job *job)
{
    (void)context;
    job_close(job->resources);
}

static enum job_outcome run(void *context, struct job *job, const struct launch *launch,
                            struct timing *timing)
{
    (void)context;
    struct opencl_job *own = job->resources;
    enum job_outcome outcome = job_run(own, launch, timing);
    job->failure = own->failure;
    return outcome;
}

static enum job_outcome run_schedule(void *context, const struct schedule *schedule,
                                     struct scheduled_job *jobs, struct timing *timing,
                                     const char **failure)
{
    (void)context;
    return schedule_run(schedule, jobs, timing, failure);
}

static const char *pci_address(void *context)
{
    struct session *session = context;
    return device_pci_address(session->arena, session->device, &session->properties);
}

struct executor opencl_executor(struct session *session)
{
    static const struct executor_operations operations = {
        executor_host_now_ns, executor_host_times, reserve, open_job, close_job, run,
        run_schedule,         pci_address};
    return (struct executor){&operations, session, session->properties};
}
