/* One open device: its context, queue, built kernels and output buffer. */
#ifndef WAVEPROBE_OPENCL_SESSION_H
#define WAVEPROBE_OPENCL_SESSION_H

#include "opencl/device.h"

struct built_kernel {
    const char *source;
    cl_program program;
    cl_kernel kernel;
    const char *failure;    /* NULL once built */
    size_t max_group_items; /* 0 where the driver doesn't say */
    size_t group_multiple;  /* the driver's preferred one; 0 where it doesn't say */
};

struct session {
    struct arena *arena;
    struct properties properties;
    cl_device_id device;
    cl_context context;
    cl_command_queue queue;
    bool profiling;

    struct {
        struct built_kernel *items;
        size_t count;
    } kernels;

    /* Every point writes here. A buffer each would outgrow an old card. */
    cl_mem output;
    uint32_t *output_copy;
    size_t output_words;
};

/* Both give NULL, or what failed. Close the session either way. */
const char *session_find_device(struct arena *arena, unsigned platform, unsigned device,
                                struct session *session);
const char *session_open(struct session *session);
void session_close(struct session *session);

/* Each source is built once. A failed build's log goes to the standard error. */
struct built_kernel session_build(struct session *session, const char *source);

/* Makes the output buffer, and its copy on the host, at least this long. */
cl_int session_reserve_output(struct session *session, size_t words);
void session_release_output(struct session *session);

#endif
