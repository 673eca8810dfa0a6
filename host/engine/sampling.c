#include "engine/sampling.h"

#include "analysis/derive.h"
#include "analysis/reduce.h"
#include "engine/point_run.h"
#include "engine/stopping_rule.h"

#include <math.h>

#define MAX_ROUNDS 100

/* A probe with few points gets the time of this many, so that it can outlast a spell of noise. */
#define MIN_POINTS_OF_TIME 32

static const struct budget {
    unsigned min_rounds;
    double point_ns; /* rounds beyond the minimum stop at this much for each point */
} budgets[] = {
    [EFFORT_QUICK] = {STATS_MIN_COUNT, 30e6},
    [EFFORT_DEFAULT] = {9, 120e6},
    [EFFORT_THOROUGH] = {21, 800e6},
};

static bool is_baseline_of(const struct point_label *label, const struct point_runs *runs,
                           size_t first)
{
    for (size_t i = first; i < runs->count; i++) {
        const struct point_label *other = &runs->items[i]->point->label;
        if (text_is(other->baseline, label->series) && other->baseline_x == label->x) {
            return true;
        }
    }
    return false;
}

static struct point_runs choose(const struct measurement *measurement, size_t first)
{
    const struct point_runs *runs = &measurement->runs;
    struct point_runs chosen = {0};
    for (size_t i = 0; i < runs->count; i++) {
        if (i >= first || is_baseline_of(&runs->items[i]->point->label, runs, first)) {
            *ARENA_APPEND(measurement->arena, &chosen) = runs->items[i];
        }
    }
    return chosen;
}

static bool awaits_answer(struct arena *arena, const struct measurement *measurement)
{
    const struct probe *probe = measurement->request->probe;
    struct curves curves = reduce_samples(arena, &measurement->samples, probe->id).curves;
    const struct finding *findings =
        derive_findings(arena, probe, &curves, &(struct properties){0});
    for (size_t i = 0; i < probe->finding_count; i++) {
        if (probe->findings[i].worth_waiting && findings[i].status == STATUS_INCONCLUSIVE) {
            return true;
        }
    }
    return false;
}

/* Judged on the curves that the samples from that place on would give. */
static bool has_enough(const struct measurement *measurement, size_t first_sample,
                       struct sampling_state state)
{
    const struct samples *all = &measurement->samples;
    if (all->count == first_sample) {
        return true;
    }
    struct arena arena = {0};
    struct samples recent = {all->items + first_sample, all->count - first_sample};
    struct reduction so_far = reduce_samples(&arena, &recent, measurement->request->probe->id);
    state.points = so_far.curves.count;
    state.stalled_share = so_far.stalled_share;
    state.is_settled = true;
    for (size_t i = 0; i < so_far.curves.count; i++) {
        enum status status = so_far.curves.items[i].status;
        state.is_settled &= status != STATUS_NOISY && status != STATUS_INCONCLUSIVE;
    }
    state.awaits_answer = !state.is_settled && awaits_answer(&arena, measurement);
    arena_free(&arena);
    return stopping_rule_is_met(&state);
}

void sample_in_rounds(struct measurement *measurement, size_t first)
{
    const struct budget *budget = &budgets[measurement->request->effort];
    struct point_runs runs = choose(measurement, first);
    uint32_t count = (uint32_t)runs.count;
    uint32_t *order = arena_alloc(measurement->arena, count, sizeof(*order));
    size_t first_sample = measurement->samples.count;
    int64_t start_ns = measurement_now_ns(measurement);
    double limit_ns = budget->point_ns * fmax(count, MIN_POINTS_OF_TIME);
    struct sampling_state state = {.min_rounds = budget->min_rounds};
    measurement_announce(measurement, "sampling");
    do {
        rng_permutation(&measurement->rng, order, count);
        for (uint32_t i = 0; i < count; i++) {
            struct point_run *run = runs.items[order[i]];
            if (point_run_is_live(run) && !run->point->is_helper) {
                run->operations->sample(run, &run->point->label, run->rounds++);
            }
            state.time_used = (double)(measurement_now_ns(measurement) - start_ns) / limit_ns;
            double rounds_done = state.rounds + (double)i / count;
            measurement_advance(measurement, SAMPLING_START, 1,
                                fmin(state.time_used, rounds_done / state.min_rounds));
        }
        state.rounds++;
    } while (state.rounds < state.min_rounds ||
             (state.rounds < MAX_ROUNDS && !has_enough(measurement, first_sample, state)));
}
