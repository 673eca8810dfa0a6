/* One open device: its context, queues, built kernels and memory. */
#ifndef WAVEPROBE_OPENCL_SESSION_H
#define WAVEPROBE_OPENCL_SESSION_H

#include "opencl/buffer_pool.h"
#include "opencl/device.h"
#include "probe/schedule.h"

struct built_kernel {
    const char *source;
    cl_program program;
    cl_kernel kernel;
    cl_kernel before;
    cl_kernel after;
    const char *failure;    /* NULL once built */
    bool refused;           /* the compiler worked, and found fault with the source */
    size_t max_group_items; /* 0 where the driver doesn't say */
    size_t group_multiple;  /* the driver's preferred one; 0 where it doesn't say */
};

struct session {
    struct arena *arena;
    struct properties properties;
    cl_device_id device;
    cl_context context;
    cl_command_queue queues[SCHEDULE_MAX_QUEUES]; /* the first is always there */
    bool profiling;

    struct {
        struct built_kernel *items;
        size_t count;
    } kernels;

    struct buffer_pool pool;
    struct output output; /* one for all points: a buffer each would outgrow an old card */
};

/* Both give NULL, or what failed. Close the session either way. */
const char *session_find_device(struct arena *arena, unsigned platform, unsigned device,
                                struct session *session);
const char *session_open(struct session *session);
void session_close(struct session *session);

/* Frees its kernels and buffers, and stays open. */
void session_forget(struct session *session);

/* Made at first use. NULL on failure, which every call that takes a queue refuses. */
cl_command_queue session_queue(struct session *session, size_t index);

/* Each source is built once. A failed build's log goes to the standard error. */
struct built_kernel session_build(struct session *session, const char *source,
                                  const struct workload *workload);

/* On the standard error. */
void session_print_build_log(const struct session *session, const struct built_kernel *built);

/* Lets that kernel of a batch stand for the source. If the batch doesn't build, nothing is said,
 * and the source will be built by itself. */
void session_take_from_batch(struct session *session, const char *source, const char *batch,
                             const char *name);

/* By the device's timer: from one command's start to another's start or end. NaN where unknown. */
double session_span_ns(const struct session *session, cl_event from, cl_event to, bool to_end);

#endif
