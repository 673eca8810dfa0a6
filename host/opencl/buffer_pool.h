/* A session's memory: the pool of buffers that a probe's points share, and output buffers. */
#ifndef WAVEPROBE_OPENCL_BUFFER_POOL_H
#define WAVEPROBE_OPENCL_BUFFER_POOL_H

#include "opencl/api.h"
#include "probe/traits.h"
#include "probe/workload.h"

struct pooled_buffer {
    const char *name;
    cl_mem buffer;  /* NULL for pageable memory */
    uint32_t *host; /* for pageable and pinned memory */
    cl_int code;    /* a failure is kept, so that it is met only once */
};

struct buffer_pool {
    struct arena *arena;
    const struct properties *device;
    cl_context context;
    cl_command_queue queue;
    struct pooled_buffer *items;
    size_t count;
};

/* The first call for a name allocates the shared buffer and writes all of it. */
struct pooled_buffer buffer_pool_get(struct buffer_pool *pool, const struct shared_buffer *shared);
void buffer_pool_close(struct buffer_pool *pool);

/* Returns once the words are on the device. */
cl_int buffer_pool_write(const struct buffer_pool *pool, cl_mem buffer, size_t first, size_t count,
                         const uint32_t *words);

struct output {
    cl_mem buffer;
    uint32_t *copy;
    size_t words;
};

/* Makes the buffer, and its copy on the host, at least this long. */
cl_int output_reserve(const struct buffer_pool *pool, struct output *output, size_t words);
void output_release(struct output *output);

#endif
