/* A driver reports the card's whole memory, of which other programs may hold most. Many drivers
 * also hand out any buffer, and fail at its first use. So only writing to a buffer proves that it
 * fits. */
#include "engine/room.h"

#define LEAST_BUDGET_BYTES (16 * MIB)

/* Outputs need room beside the bulks. */
#define BULK_WORDS_PER_OUTPUT_WORD 16

static bool load_bulks(struct session *session, const struct point *point, size_t *words)
{
    struct arena scratch = {0};
    struct workload workload = point_workload(&scratch, point, &(struct rng){0});
    bool loaded = true;
    for (size_t i = 0; loaded && i < WORKLOAD_MAX_BULKS && workload.bulks[i].name; i++) {
        size_t known = session->store.count;
        if (workload.bulks[i].place == BULK_DEVICE) {
            loaded = store_bulk(&session->store, &workload.bulks[i]).code == CL_SUCCESS;
        }
        *words += session->store.count > known ? workload.bulks[i].words : 0;
    }
    arena_free(&scratch);
    return loaded;
}

static bool fits(struct session *session, const struct plan *plan)
{
    size_t words = 0;
    for (const struct point *point = plan->items; point < plan->items + plan->count; point++) {
        if (point->prepare && !point->unsupported && !load_bulks(session, point, &words)) {
            return false;
        }
    }
    struct output *output = &session->output;
    words /= BULK_WORDS_PER_OUTPUT_WORD;
    return words == 0 ||
           (output_reserve(&session->store, output, words) == CL_SUCCESS &&
            store_write(&session->store, output->buffer, 0, 1, &(uint32_t){0}) == CL_SUCCESS);
}

struct plan room_plan(struct session *session, const struct probe *probe, enum effort effort)
{
    for (;;) {
        struct plan plan = probe_plan(session->arena, probe, &session->properties, effort);
        size_t budget_bytes = traits_budget_bytes(&session->properties);
        if (budget_bytes <= LEAST_BUDGET_BYTES || fits(session, &plan)) {
            return plan;
        }
        output_release(&session->output);
        store_close(&session->store);
        properties_set(session->arena, &session->properties, TRAITS_FREE_BYTES,
                       text_format(session->arena, "%zu", budget_bytes / 2));
    }
}
