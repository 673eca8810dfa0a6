/* One point on a device. It owns the point's resources, and keeps the first failure. */
#ifndef WAVEPROBE_OPENCL_JOB_H
#define WAVEPROBE_OPENCL_JOB_H

#include "opencl/session.h"
#include "results/samples.h"
#include "workload.h"

enum job_outcome {
    JOB_DONE,
    JOB_GROUP_REFUSED, /* a smaller group may work */
    JOB_NO_MEMORY,     /* a smaller launch may work */
    JOB_FAILED,        /* this point can't be measured */
    JOB_DEVICE_LOST,   /* nor can any other */
};

struct job {
    struct session *session;
    const struct workload *workload;
    struct built_kernel built;
    cl_mem input;
    bool has_run;
    const char *failure; /* why the last outcome wasn't JOB_DONE */
};

/* Close the job whatever the outcome. */
enum job_outcome job_open(struct session *session, const struct workload *workload,
                          const char *source, struct job *job);
void job_close(struct job *job);

/* Poisons the output, times one launch, and compares every word with the reference. There is no
 * other way to run a kernel, so there is no timing without a check. */
enum job_outcome job_run(struct job *job, const struct launch *launch, struct timing *timing);

#endif
