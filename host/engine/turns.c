#include "engine/turns.h"

/* From its highest bits down, a place holds how often points have been sized, the round, the
 * point's lot in that round, and whether the launch is a sample's second. */
#define SIZING_STEP ((uint64_t)1 << 56)
#define ROUND_STEP ((uint64_t)1 << 40)
#define LOT_STEP 2

bool turns_are_taken(const struct measurement *measurement)
{
    return measurement->request->rounds_in_turn > 0;
}

void turns_await(struct measurement *measurement, uint64_t place)
{
    const struct executor *executor = measurement->executor;
    const struct measure_listener *listener = measurement->listener;
    if (turns_are_taken(measurement)) {
        measurement->turn = place;
        measurement->rival_s =
            listener->await_turn(listener->context, place,
                                 executor->operations->processor_times(executor->context).own_s);
    }
}

void turns_await_sizing(struct measurement *measurement)
{
    turns_await(measurement, (measurement->turn / SIZING_STEP + 1) * SIZING_STEP);
}

void turns_await_second_launch(struct measurement *measurement)
{
    turns_await(measurement, measurement->turn + 1);
}

static uint32_t lot_of(const struct point_label *label, uint32_t seed)
{
    struct arena arena = {0};
    uint32_t lot = seed;
    for (const char *at = text_format(&arena, "%s %a", label->series, label->x); *at; at++) {
        lot = rng_hash(lot ^ (unsigned char)*at);
    }
    arena_free(&arena);
    return lot;
}

static uint64_t start_of_round(const struct measurement *measurement, unsigned round)
{
    return measurement->turn / SIZING_STEP * SIZING_STEP + round * ROUND_STEP;
}

uint64_t turns_place_of_point(const struct measurement *measurement, unsigned round,
                              const struct point_label *label)
{
    uint64_t lot = lot_of(label, rng_hash((uint32_t)measurement->request->seed) + round);
    return start_of_round(measurement, round) + lot * LOT_STEP;
}

void turns_await_end_of_round(struct measurement *measurement, unsigned round)
{
    turns_await(measurement, start_of_round(measurement, round + 1) - 1);
}
