#include "opencl/store.h"

#include <stdlib.h>

/* A bulk goes to the device in pieces, so that the host never holds a second copy. */
#define PIECE_WORDS ((size_t)1 << 20)

cl_int store_write(const struct store *store, cl_mem buffer, size_t first, size_t count,
                   const uint32_t *words)
{
    cl_event event = NULL;
    cl_int code = cl.EnqueueWriteBuffer(store->queue, buffer, CL_TRUE, first * sizeof(*words),
                                        count * sizeof(*words), words, 0, NULL, &event);
    return code == CL_SUCCESS ? opencl_await_and_release(event) : code;
}

static cl_int fill_buffer(const struct store *store, const struct bulk *bulk, cl_mem buffer)
{
    struct arena arena = {0};
    uint32_t *piece = arena_alloc(&arena, PIECE_WORDS, sizeof(*piece));
    cl_int code = CL_SUCCESS;
    for (size_t first = 0; code == CL_SUCCESS && first < bulk->words; first += PIECE_WORDS) {
        size_t count = bulk->words - first < PIECE_WORDS ? bulk->words - first : PIECE_WORDS;
        bulk->fill(bulk->shape, first, count, piece);
        code = store_write(store, buffer, first, count, piece);
    }
    arena_free(&arena);
    return code;
}

static void make_image(const struct store *store, const struct bulk *bulk,
                       struct stored_bulk *stored)
{
    static const cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
    uint32_t *texels = arena_alloc(store->arena, bulk->words, sizeof(*texels));
    bulk->fill(bulk->shape, 0, bulk->words, texels);
    stored->buffer = cl.CreateImage2D(store->context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
                                      &format, BULK_IMAGE_WIDTH, bulk->words / BULK_IMAGE_WIDTH, 0,
                                      texels, &stored->code);
}

static void make_buffer(const struct store *store, const struct bulk *bulk,
                        struct stored_bulk *stored)
{
    size_t size_bytes = bulk->words * sizeof(uint32_t);
    cl_mem_flags flags =
        CL_MEM_READ_WRITE | (bulk->place == BULK_DEVICE ? 0 : CL_MEM_ALLOC_HOST_PTR);
    stored->buffer = cl.CreateBuffer(store->context, flags, size_bytes, NULL, &stored->code);
    if (stored->buffer && bulk->place == BULK_PINNED) {
        stored->host =
            cl.EnqueueMapBuffer(store->queue, stored->buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE,
                                0, size_bytes, 0, NULL, NULL, &stored->code);
    } else if (stored->buffer) {
        stored->code = fill_buffer(store, bulk, stored->buffer);
    }
}

struct stored_bulk store_bulk(struct store *store, const struct bulk *bulk)
{
    for (size_t i = 0; i < store->count; i++) {
        if (text_is(store->items[i].name, bulk->name)) {
            return store->items[i];
        }
    }
    struct stored_bulk stored = {.name = text_copy(store->arena, bulk->name)};
    if (bulk->place == BULK_IMAGE) {
        make_image(store, bulk, &stored);
    } else if (bulk->place == BULK_PAGEABLE) {
        stored.host = malloc(bulk->words * sizeof(uint32_t));
        stored.code = stored.host ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    } else {
        make_buffer(store, bulk, &stored);
    }
    if (stored.host) {
        bulk->fill(bulk->shape, 0, bulk->words, stored.host);
    }
    *ARENA_APPEND(store->arena, store) = stored;
    return stored;
}

void store_close(struct store *store)
{
    for (struct stored_bulk *stored = store->items; store->count > 0; stored++, store->count--) {
        cl_event event = NULL;
        if (!stored->buffer) {
            free(stored->host);
            continue;
        }
        if (stored->host && cl.EnqueueUnmapMemObject(store->queue, stored->buffer, stored->host, 0,
                                                     NULL, &event) == CL_SUCCESS) {
            opencl_await_and_release(event);
        }
        cl.ReleaseMemObject(stored->buffer);
    }
}

cl_int output_reserve(const struct store *store, struct output *output, size_t words)
{
    if (words <= output->words) {
        return CL_SUCCESS;
    }
    output_release(output);
    cl_int code = CL_OUT_OF_HOST_MEMORY;
    output->copy = malloc(words * sizeof(uint32_t));
    if (output->copy) {
        output->buffer = cl.CreateBuffer(store->context, CL_MEM_READ_WRITE,
                                         words * sizeof(uint32_t), NULL, &code);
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
