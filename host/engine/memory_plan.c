/* A driver reports the card's whole memory, of which other programs may hold most. So the only way
 * to know that a plan fits is to load it. */
#include "engine/memory_plan.h"

#include "engine/turns.h"

#define LEAST_BUDGET_BYTES (16 * MIB)

/* Outputs need room beside the shared buffers. */
#define BUFFER_WORDS_PER_OUTPUT_WORD 16

/* Each buffer that the plan keeps in the device's own memory, once. */
static struct shared_buffers buffers_of(struct arena *arena, const struct plan *plan)
{
    struct shared_buffers buffers = {0};
    struct text_list names = {0};
    for (const struct point *point = plan->items; point < plan->items + plan->count; point++) {
        if (!point_has_work(point)) {
            continue;
        }
        struct shared_buffers own = point_workload(arena, point, &(struct rng){0}).buffers;
        for (size_t i = 0; i < own.count; i++) {
            if (own.items[i].place == BUFFER_DEVICE && !text_list_has(&names, own.items[i].name)) {
                *ARENA_APPEND(arena, &names) = own.items[i].name;
                *ARENA_APPEND(arena, &buffers) = own.items[i];
            }
        }
    }
    return buffers;
}

bool memory_plan_fits(const struct executor *executor, const struct plan *plan)
{
    struct arena scratch = {0};
    struct shared_buffers buffers = buffers_of(&scratch, plan);
    size_t words = 0;
    for (size_t i = 0; i < buffers.count; i++) {
        words += buffers.items[i].words;
    }
    bool reserved = executor->operations->reserve(executor->context, &buffers,
                                                  words / BUFFER_WORDS_PER_OUTPUT_WORD);
    arena_free(&scratch);
    return reserved;
}

struct plan memory_plan(struct measurement *measurement)
{
    struct arena *arena = measurement->arena;
    const struct measure_request *request = measurement->request;
    struct properties *device = &measurement->executor->device;
    const struct point_choice *choice = &request->experiment.points;
    /* Rivals together take no more than one run may, or the driver would page out each one's data
     * for the other's turn. */
    double share_bytes = properties_number(device, "global_memory_bytes") / 4;
    if (turns_are_taken(measurement) && share_bytes > LEAST_BUDGET_BYTES &&
        (double)traits_budget_bytes(device) > share_bytes) {
        properties_set(arena, device, TRAITS_FREE_BYTES, text_format(arena, "%.0f", share_bytes));
    }
    struct plan plan = point_choice_plan(arena, choice, request->probe, device, request->effort);
    while (traits_budget_bytes(device) > LEAST_BUDGET_BYTES &&
           !memory_plan_fits(measurement->executor, &plan)) {
        properties_set(arena, device, TRAITS_FREE_BYTES,
                       text_format(arena, "%zu", traits_budget_bytes(device) / 2));
        plan = point_choice_plan(arena, choice, request->probe, device, request->effort);
    }
    if (*properties_get(device, TRAITS_FREE_BYTES)) {
        measurement_record_property(
            measurement, text_format(arena, "%s.%s", TRAITS_FREE_BYTES, request->probe->id),
            traits_budget_bytes(device));
    }
    return plan;
}
