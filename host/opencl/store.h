/* A session's memory: output buffers, and the bulks that a probe's points share. */
#ifndef WAVEPROBE_OPENCL_STORE_H
#define WAVEPROBE_OPENCL_STORE_H

#include "opencl/api.h"
#include "workload.h"

struct stored_bulk {
    const char *name;
    cl_mem buffer;  /* NULL for pageable memory */
    uint32_t *host; /* for pageable and pinned memory */
    cl_int code;    /* a failure is kept, so that it is met only once */
};

struct store {
    struct arena *arena;
    cl_context context;
    cl_command_queue queue;
    struct stored_bulk *items;
    size_t count;
};

/* The first call for a name allocates the bulk and writes all of it. */
struct stored_bulk store_bulk(struct store *store, const struct bulk *bulk);
void store_close(struct store *store);

/* Returns once the words are on the device. */
cl_int store_write(const struct store *store, cl_mem buffer, size_t first, size_t count,
                   const uint32_t *words);

struct output {
    cl_mem buffer;
    uint32_t *copy;
    size_t words;
};

/* Makes the buffer, and its copy on the host, at least this long. */
cl_int output_reserve(const struct store *store, struct output *output, size_t words);
void output_release(struct output *output);

#endif
