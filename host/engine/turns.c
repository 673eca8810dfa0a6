#include "engine/turns.h"

#include "engine/load_watch.h"
#include "engine/point_run.h"
#include "engine/sampling.h"

#include <stdlib.h>

/* From its highest bits down, a place holds how often points have been sized, the round, the
 * point's lot in that round, and whether the launch is a sample's second. */
#define SIZING_STEP ((uint64_t)1 << 56)
#define ROUND_STEP ((uint64_t)1 << 40)
#define LOT_STEP 2

struct step {
    uint64_t place;
    struct point_run *run;
};

bool turns_are_taken(const struct measurement *measurement)
{
    return measurement->request->rounds_in_turn > 0;
}

static void await(struct measurement *measurement, uint64_t place)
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
    await(measurement, (measurement->turn / SIZING_STEP + 1) * SIZING_STEP);
}

void turns_await_second_launch(struct measurement *measurement)
{
    await(measurement, measurement->turn + 1);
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

static int compare_steps(const void *left, const void *right)
{
    uint64_t a = ((const struct step *)left)->place;
    uint64_t b = ((const struct step *)right)->place;
    return (a > b) - (a < b);
}

void turns_sample(struct measurement *measurement, struct point_runs runs)
{
    const struct measure_request *request = measurement->request;
    struct step *steps = arena_alloc(measurement->arena, runs.count, sizeof(*steps));
    uint64_t start = measurement->turn;
    measurement_announce(measurement, "timing the kernels");
    for (unsigned round = 1; round <= request->rounds_in_turn; round++) {
        for (size_t i = 0; i < runs.count; i++) {
            uint64_t lot =
                lot_of(&runs.items[i]->point->label, rng_hash((uint32_t)request->seed) + round);
            steps[i] = (struct step){start + round * ROUND_STEP + lot * LOT_STEP, runs.items[i]};
        }
        qsort(steps, runs.count, sizeof(*steps), compare_steps);
        for (const struct step *step = steps; step < steps + runs.count; step++) {
            struct point_run *run = step->run;
            if (point_run_is_live(run) && !run->point->is_helper) {
                await(measurement, step->place);
                run->operations->sample(run, &run->point->label, run->rounds++);
            }
        }
        measurement_advance(measurement, SAMPLING_START, 1,
                            (double)round / request->rounds_in_turn);
        /* The reference kernel must not come between two launches that are set side by side. */
        await(measurement, start + (round + 1) * ROUND_STEP - 1);
        load_watch_check(measurement);
    }
}
