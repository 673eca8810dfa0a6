/* One point on a device. It owns the point's resources, and keeps the first failure. */
#ifndef WAVEPROBE_OPENCL_JOB_H
#define WAVEPROBE_OPENCL_JOB_H

#include "opencl/session.h"
#include "probe/workload.h"
#include "results/samples.h"

enum job_outcome {
    JOB_DONE,
    JOB_GROUP_REFUSED, /* a smaller group may work */
    JOB_NO_RESOURCES,  /* a smaller group may work, or the device may be lost */
    JOB_NO_MEMORY,     /* a smaller launch may work */
    JOB_FAILED,        /* this point can't be measured */
    JOB_DEVICE_LOST,   /* nor can any other */
};

struct job {
    struct session *session;
    const struct workload *workload;
    const struct job_steps *steps;
    struct built_kernel built;
    cl_mem input;
    struct pooled_buffer buffers[WORKLOAD_MAX_BUFFERS];
    struct output *output; /* the session's, unless the job runs beside others */

    struct launch launch; /* the one under way */
    uint32_t cursor;
    size_t offset_words; /* where a transfer starts in its source */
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

/* A job's run in three parts, of which only `start` and its event are timed. */
struct job_steps {
    enum job_outcome (*arm)(struct job *job);
    enum job_outcome (*start)(struct job *job, struct queue_place place, cl_event *last);
    enum job_outcome (*check)(struct job *job);
};

extern const struct job_steps kernel_steps;
extern const struct job_steps transfer_steps;

/* Close the job whatever the outcome. */
enum job_outcome job_open(struct session *session, const struct workload *workload,
                          const char *source, struct job *job);
void job_close(struct job *job);

/* Poisons the output, times one launch, and compares every word with the reference. This and
 * schedule_run() are the only ways to a timing, so there is none without a check. */
enum job_outcome job_run(struct job *job, const struct launch *launch, struct timing *timing);

/* Sets the launch that is under way, and readies its output. */
enum job_outcome job_arm(struct job *job, const struct launch *launch);

/* Records a call's failure, and says what follows from it. */
enum job_outcome job_fail(struct job *job, const char *call, cl_int code);

#endif
