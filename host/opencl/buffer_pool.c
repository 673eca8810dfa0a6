#include "opencl/buffer_pool.h"

#include <stdlib.h>

/* A shared buffer goes to the device in pieces, so that the host never holds a second copy. */
#define PIECE_WORDS ((size_t)1 << 20)

cl_int buffer_pool_write(const struct buffer_pool *pool, cl_mem buffer, size_t first, size_t count,
                         const uint32_t *words)
{
    cl_event event = NULL;
    cl_int code = cl.EnqueueWriteBuffer(pool->queue, buffer, CL_TRUE, first * sizeof(*words),
                                        count * sizeof(*words), words, 0, NULL, &event);
    return code == CL_SUCCESS ? opencl_await_and_release(event) : code;
}

static cl_int fill_buffer(const struct buffer_pool *pool, const struct shared_buffer *shared,
                          cl_mem buffer)
{
    struct arena arena = {0};
    uint32_t *piece = arena_alloc(&arena, PIECE_WORDS, sizeof(*piece));
    cl_int code = CL_SUCCESS;
    for (size_t first = 0; code == CL_SUCCESS && first < shared->words; first += PIECE_WORDS) {
        size_t count = shared->words - first < PIECE_WORDS ? shared->words - first : PIECE_WORDS;
        shared->fill(shared->params, first, count, piece);
        code = buffer_pool_write(pool, buffer, first, count, piece);
    }
    arena_free(&arena);
    return code;
}

static void make_image(const struct buffer_pool *pool, const struct shared_buffer *shared,
                       struct pooled_buffer *pooled)
{
    static const cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
    uint32_t *texels = arena_alloc(pool->arena, shared->words, sizeof(*texels));
    shared->fill(shared->params, 0, shared->words, texels);
    pooled->buffer = cl.CreateImage2D(pool->context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
                                      &format, BUFFER_IMAGE_WIDTH,
                                      shared->words / BUFFER_IMAGE_WIDTH, 0, texels, &pooled->code);
}

static void make_buffer(const struct buffer_pool *pool, const struct shared_buffer *shared,
                        struct pooled_buffer *pooled)
{
    size_t size_bytes = shared->words * sizeof(uint32_t);
    cl_mem_flags flags =
        CL_MEM_READ_WRITE | (shared->place == BUFFER_DEVICE ? 0 : CL_MEM_ALLOC_HOST_PTR);
    pooled->buffer =
        cl.CreateBuffer(pool->context, flags, traits_allocation_bytes(pool->device, size_bytes),
                        NULL, &pooled->code);
    if (pooled->buffer && shared->place == BUFFER_PINNED) {
        pooled->host =
            cl.EnqueueMapBuffer(pool->queue, pooled->buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                                size_bytes, 0, NULL, NULL, &pooled->code);
    } else if (pooled->buffer) {
        pooled->code = fill_buffer(pool, shared, pooled->buffer);
    }
}

struct pooled_buffer buffer_pool_get(struct buffer_pool *pool, const struct shared_buffer *shared)
{
    for (size_t i = 0; i < pool->count; i++) {
        if (text_is(pool->items[i].name, shared->name)) {
            return pool->items[i];
        }
    }
    struct pooled_buffer pooled = {.name = text_copy(pool->arena, shared->name)};
    if (shared->place == BUFFER_IMAGE) {
        make_image(pool, shared, &pooled);
    } else if (shared->place == BUFFER_PAGEABLE) {
        pooled.host = malloc(shared->words * sizeof(uint32_t));
        pooled.code = pooled.host ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    } else {
        make_buffer(pool, shared, &pooled);
    }
    if (pooled.host) {
        shared->fill(shared->params, 0, shared->words, pooled.host);
    }
    *ARENA_APPEND(pool->arena, pool) = pooled;
    return pooled;
}

void buffer_pool_close(struct buffer_pool *pool)
{
    for (struct pooled_buffer *pooled = pool->items; pool->count > 0; pooled++, pool->count--) {
        cl_event event = NULL;
        if (!pooled->buffer) {
            free(pooled->host);
            continue;
        }
        if (pooled->host && cl.EnqueueUnmapMemObject(pool->queue, pooled->buffer, pooled->host, 0,
                                                     NULL, &event) == CL_SUCCESS) {
            opencl_await_and_release(event);
        }
        cl.ReleaseMemObject(pooled->buffer);
    }
}

cl_int output_reserve(const struct buffer_pool *pool, struct output *output, size_t words)
{
    if (words <= output->words) {
        return CL_SUCCESS;
    }
    output_release(output);
    cl_int code = CL_OUT_OF_HOST_MEMORY;
    output->copy = malloc(words * sizeof(uint32_t));
    if (output->copy) {
        output->buffer = cl.CreateBuffer(pool->context, CL_MEM_READ_WRITE, words * sizeof(uint32_t),
                                         NULL, &code);
    }
    output->words = output->buffer ? words : 0;
    return code;
}

void output_release(struct output *output)
{
    if (output->buffer) {
        cl.ReleaseMemObject(output->buffer);
    }
    free(output->copy);
    *output = (struct output){0};
}
