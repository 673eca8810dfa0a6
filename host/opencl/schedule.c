#include "opencl/schedule.h"

#include "base/platform.h"

#include <math.h>

/* The host's time holds the device's, and the cost of queueing besides. */
#define MIN_DEVICE_SHARE 0.7
#define MAX_DEVICE_SHARE 1.02

static enum job_outcome start_task(const struct task *task, struct opencl_job *job,
                                   cl_event *events, size_t index)
{
    cl_event after[GRAPH_MAX_TASKS];
    struct queue_place place = {.queue = session_queue(job->session, task->queue)};
    for (size_t i = 0; i < index; i++) {
        if (task->after >> i & 1) {
            after[place.after_count++] = events[i];
            place.after = after;
        }
    }
    enum job_outcome outcome = job->operations->start(job, place, &events[index]);
    cl.Flush(place.queue);
    return outcome;
}

static void place_in_time(const struct session *session, struct scheduled_job *tasks,
                          const cl_event *events, size_t count, double host_ns)
{
    double first_ns = 0;
    double last_ns = 0;
    for (size_t i = 0; i < count; i++) {
        tasks[i].start_ns = session_span_ns(session, events[0], events[i], false);
        tasks[i].end_ns = session_span_ns(session, events[0], events[i], true);
        first_ns = fmin(first_ns, tasks[i].start_ns);
        last_ns = fmax(last_ns, tasks[i].end_ns);
    }
    double share = (last_ns - first_ns) / host_ns;
    for (size_t i = 0; i < count; i++) {
        bool credible = share >= MIN_DEVICE_SHARE && share <= MAX_DEVICE_SHARE &&
                        tasks[i].end_ns > tasks[i].start_ns;
        tasks[i].start_ns -= credible ? first_ns : NAN;
        tasks[i].end_ns -= credible ? first_ns : NAN;
    }
}

enum job_outcome schedule_run(const struct schedule *schedule, struct scheduled_job *tasks,
                              struct timing *timing, const char **failure)
{
    cl_event events[GRAPH_MAX_TASKS] = {0};
    enum job_outcome outcome = JOB_DONE;
    struct opencl_job *job = tasks[0].job.resources;
    for (size_t i = 0; outcome == JOB_DONE && i < schedule->count; i++) {
        job = tasks[i].job.resources;
        /* Some drivers won't overlap kernels that share any buffer. */
        job->output = &job->own_output;
        session_queue(job->session, schedule->tasks[i].queue);
        outcome = job_arm(job, &tasks[i].launch);
    }

    size_t started = 0;
    int64_t start_ns = platform_now_ns();
    while (outcome == JOB_DONE && started < schedule->count) {
        job = tasks[started].job.resources;
        outcome = start_task(&schedule->tasks[started], job, events, started);
        started += outcome == JOB_DONE;
    }
    for (size_t i = 0; i < started; i++) {
        cl_int code = opencl_await(events[i]);
        outcome = code == CL_SUCCESS ? outcome : job_fail(job, "the launch", code);
    }
    timing->host_ns = (double)(platform_now_ns() - start_ns);
    timing->event_ns = NAN;
    place_in_time(job->session, tasks, events, started, timing->host_ns);

    for (size_t i = 0; i < started; i++) {
        cl.ReleaseEvent(events[i]);
        if (outcome == JOB_DONE) {
            job = tasks[i].job.resources;
            outcome = job->operations->check(job);
        }
    }
    *failure = job->failure;
    return outcome;
}
