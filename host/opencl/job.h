/* A workload's resources on an OpenCL device, and running it. */
#ifndef WAVEPROBE_OPENCL_JOB_H
#define WAVEPROBE_OPENCL_JOB_H

#include "opencl/session.h"
#include "probe/executor.h"

struct opencl_job {
    struct session *session;
    const struct workload *workload;
    const struct work_operations *operations;
    void *kind_state; /* for the kind of work's own use */

    struct built_kernel built;
    cl_mem input;
    struct pooled_buffer *buffers; /* one for each of the workload's */

    /* It points to the session's output, or to the job's own where it runs beside others. */
    struct output *output;
    struct output own_output;

    struct launch launch; /* the one under way */
    uint32_t cursor;
    bool has_run;
    const char *failure; /* why the last outcome wasn't JOB_DONE */
};

/* Where a job's commands go, and what the first of them waits for. */
struct queue_place {
    cl_command_queue queue;
    const cl_event *after;
    cl_uint after_count;
    bool blocking; /* nothing runs beside it, so the job may wait for its own commands */
};

/* A kind of work. Each operation is required, and only `start` and its event are timed. */
struct work_operations {
    /* Called once, before the workload's data is loaded. */
    enum job_outcome (*open)(struct opencl_job *job, const char *source);

    /* Called before each timing. After it, only the work itself can make `check` pass. */
    enum job_outcome (*arm)(struct opencl_job *job);

    /* Queues all iterations of `job->launch`, and gives the event of the last command. */
    enum job_outcome (*start)(struct opencl_job *job, struct queue_place place, cl_event *last);

    /* Called once that event has ended. */
    enum job_outcome (*check)(struct opencl_job *job);

    bool is_one_command; /* so the event's own times span all of the work */
};

#define DECLARE_WORK_KIND(name, file) extern const struct work_operations file##_work;
EACH_WORK_KIND(DECLARE_WORK_KIND)

/* Close the job whatever the outcome. */
enum job_outcome job_open(struct session *session, const struct workload *workload,
                          const char *source, struct opencl_job *job);
void job_close(struct opencl_job *job);

/* Arms the job, times it, and checks its output. */
enum job_outcome job_run(struct opencl_job *job, const struct launch *launch,
                         struct timing *timing);

/* Sets the launch that is under way, and readies its output. */
enum job_outcome job_arm(struct opencl_job *job, const struct launch *launch);

/* Records a call's failure, and says what follows from it. */
enum job_outcome job_fail(struct opencl_job *job, const char *call, cl_int code);

#endif
