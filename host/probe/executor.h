/* The seam between the engine and whatever runs a workload.
 *
 * In the program, that is a device under OpenCL or OpenGL. In the tests it can be a
 * modelled card with a clock of its own, so the engine reads no clock but this one.
 */
#ifndef WAVEPROBE_PROBE_EXECUTOR_H
#define WAVEPROBE_PROBE_EXECUTOR_H

#include "base/platform.h"
#include "probe/schedule.h"
#include "probe/workload.h"
#include "results/properties.h"
#include "results/samples.h"

enum job_outcome {
    JOB_DONE,
    JOB_GROUP_REFUSED, /* a smaller group may work */
    JOB_NO_RESOURCES,  /* a smaller group may work, or the device may be lost */
    JOB_NO_MEMORY,     /* a smaller launch may work */
    JOB_FAILED,        /* this point can't be measured */
    JOB_DEVICE_LOST,   /* no further point can be measured */
};

/* A workload on a device. The engine sets the first four fields, and the executor the others. */
struct job {
    const struct workload *workload;
    const char *source; /* NULL where the workload has no kernel */

    /* A source that holds this kernel among others, and may be built in its place; or NULL. */
    const char *batch;
    const char *name_in_batch;

    const char *failure;    /* why the last outcome wasn't JOB_DONE */
    void *resources;        /* the executor's own; NULL until the job is opened */
    size_t max_group_items; /* 0 where the driver doesn't say */
    size_t group_multiple;  /* the driver's preferred one; 0 where it doesn't say */
    bool is_built;
    bool was_refused; /* the compiler worked, and found fault with the source */
};

struct scheduled_job {
    struct job job;
    struct launch launch;

    /* By the device's timer, from the first task's start. NaN where that timer is not credible. */
    double start_ns;
    double end_ns;
};

/* Each operation gets the executor's `context`. All are required, but `run_schedule` only where
 * the API's probes have schedules. */
struct executor_operations {
    int64_t (*now_ns)(void *context);
    struct processor_times (*processor_times)(void *context);

    /* Called while no job is open. It frees any earlier buffers, and proves that these fit on the
     * device, beside an output of that size. Where they don't, it frees all that it took. */
    bool (*reserve)(void *context, const struct shared_buffers *buffers, size_t output_words);

    /* `open` builds the source and loads the data. `close` follows, whatever the outcome. */
    enum job_outcome (*open)(void *context, struct job *job);
    void (*close)(void *context, struct job *job);

    /* Both time their work and then check all of its output. They are the only ways to a timing.
     * A schedule has a job for each of its tasks, and leaves `timing->work` to the caller. */
    enum job_outcome (*run)(void *context, struct job *job, const struct launch *launch,
                            struct timing *timing);
    enum job_outcome (*run_schedule)(void *context, const struct schedule *schedule,
                                     struct scheduled_job *jobs, struct timing *timing,
                                     const char **failure);

    /* Where to find the card's sensors, such as "0000:03:00.0"; NULL where that isn't known. */
    const char *(*pci_address)(void *context);
};

/* The first two operations, for an executor whose clock is the host's. */
int64_t executor_host_now_ns(void *context);
struct processor_times executor_host_times(void *context);

struct executor {
    const struct executor_operations *operations;
    void *context;
    struct properties device; /* what the driver says of it */
};

#endif
