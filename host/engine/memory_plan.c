/* A driver reports the card's whole memory, of which other programs may hold most. Many drivers
 * also hand out any buffer, and fail at its first use. So only writing to a buffer proves that it
 * fits. */
#include "engine/memory_plan.h"

#define LEAST_BUDGET_BYTES (16 * MIB)

/* Outputs need room beside the buffers. */
#define BUFFER_WORDS_PER_OUTPUT_WORD 16

static bool load_buffers(struct session *session, const struct point *point, size_t *words)
{
    struct arena scratch = {0};
    struct workload workload = point_workload(&scratch, point, &(struct rng){0});
    bool loaded = true;
    for (size_t i = 0; loaded && i < WORKLOAD_MAX_BUFFERS && workload.buffers[i].name; i++) {
        size_t known = session->pool.count;
        if (workload.buffers[i].place == BUFFER_DEVICE) {
            loaded = buffer_pool_get(&session->pool, &workload.buffers[i]).code == CL_SUCCESS;
        }
        *words += session->pool.count > known ? workload.buffers[i].words : 0;
    }
    arena_free(&scratch);
    return loaded;
}

static bool fits(struct session *session, const struct plan *plan)
{
    size_t words = 0;
    for (const struct point *point = plan->items; point < plan->items + plan->count; point++) {
        if (point->prepare && !point->unsupported && !load_buffers(session, point, &words)) {
            return false;
        }
    }
    struct output *output = &session->output;
    words /= BUFFER_WORDS_PER_OUTPUT_WORD;
    return words == 0 ||
           (output_reserve(&session->pool, output, words) == CL_SUCCESS &&
            buffer_pool_write(&session->pool, output->buffer, 0, 1, &(uint32_t){0}) == CL_SUCCESS);
}

struct plan memory_plan(struct session *session, const struct probe *probe, enum effort effort)
{
    for (;;) {
        struct plan plan = probe_plan(session->arena, probe, &session->properties, effort);
        size_t budget_bytes = traits_budget_bytes(&session->properties);
        if (budget_bytes <= LEAST_BUDGET_BYTES || fits(session, &plan)) {
            return plan;
        }
        output_release(&session->output);
        buffer_pool_close(&session->pool);
        properties_set(session->arena, &session->properties, TRAITS_FREE_BYTES,
                       text_format(session->arena, "%zu", budget_bytes / 2));
    }
}
