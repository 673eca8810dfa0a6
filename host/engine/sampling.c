#include "engine/sampling.h"

#include "engine/load_watch.h"
#include "engine/point_run.h"
#include "engine/revisit.h"
#include "engine/sampling_in_turns.h"
#include "engine/stopping_rule.h"
#include "engine/turns.h"
#include "reduce/derive.h"
#include "reduce/reduce.h"

#include <math.h>

#define MAX_ROUNDS 100

/* A probe with few points gets the time of this many, so that it can outlast a spell of noise. */
#define MIN_POINTS_OF_TIME 32
#define MIN_ADDED_POINTS_OF_TIME 16

/* Points that met only slow spells get this much more of the effort's time, two rounds at once. */
#define RETRY_TIME 1.0
#define RETRY_ROUNDS 2

/* A point has lost when even the top of its interval is under this share of its series' best. */
#define LOSING_SHARE 0.7

/* Earlier points of a series are sampled again with added ones that lie within this factor. */
#define NEIGHBOUR_FACTOR 2.0

/* Rounds beyond the minimum stop at this much time for each point. A CPU's launches are shorter. */
static const struct budget {
    unsigned min_rounds;
    unsigned revisit_rounds;
    double gpu_point_ns;
    double cpu_point_ns;
} budgets[] = {
    [EFFORT_QUICK] = {STATS_MIN_COUNT, 2, 30e6, 15e6},
    [EFFORT_DEFAULT] = {9, 4, 120e6, 120e6},
    [EFFORT_THOROUGH] = {21, 9, 800e6, 800e6},
};

/* A baseline must be measured beside its points, and a step is placed by the points around it. */
static bool is_needed_by(const struct point_label *label, const struct point_runs *runs,
                         size_t first)
{
    for (size_t i = first; i < runs->count; i++) {
        const struct point_label *added = &runs->items[i]->point->label;
        if (*added->baseline
                ? text_is(added->baseline, label->series) && added->baseline_x == label->x
                : text_is(added->series, label->series) &&
                      stats_within(label->x, added->x, NEIGHBOUR_FACTOR)) {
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
        if (i >= first ||
            (runs->items[i]->active && is_needed_by(&runs->items[i]->point->label, runs, first))) {
            *ARENA_APPEND(measurement->arena, &chosen) = runs->items[i];
        }
    }
    return chosen;
}

/* One spell of sampling. */
struct sampling {
    struct measurement *measurement;
    struct point_runs runs;
    size_t first_sample;
    int64_t start_ns;
    double limit_ns;
    double noisy_until; /* the share of that time after which a noisy point is left as it is */
    struct sampling_state state;
    double *answers; /* for each of the probe's findings, its value after the round before */
};

static struct reduction reduce_from(struct arena *arena, const struct measurement *measurement,
                                    size_t first_sample)
{
    const struct samples *all = &measurement->samples;
    return reduce_part(arena,
                       &(struct samples){all->items + first_sample, all->count - first_sample},
                       measurement->request->probe->id, load_watch_usual(measurement));
}

static const struct curve_point *point_of(const struct curves *curves, const struct point_run *run)
{
    const struct point_label *label = &run->point->label;
    return curves_find(curves, &(struct curve_point){.series = label->series, .x = label->x});
}

static bool is_beaten(const struct curves *curves, const struct curve_point *point)
{
    const struct curve_point *best = curves_highest(curves, point->series);
    return best && !point->is_busy && point->y.high < LOSING_SHARE * best->y.value;
}

static void follow_answers(struct arena *arena, struct sampling *sampling, struct curves curves)
{
    const struct probe *probe = sampling->measurement->request->probe;
    struct sampling_state *state = &sampling->state;
    const struct finding *findings =
        derive_findings(arena, probe, &curves, &(struct properties){0});
    bool is_same = true;
    state->lacks_required_answer = state->is_unconfirmed = false;
    for (size_t i = 0; i < probe->finding_count; i++) {
        state->is_unconfirmed |= findings[i].is_unconfirmed;
        if (!probe->findings[i].is_required) {
            continue;
        }
        state->lacks_required_answer |= findings[i].status == STATUS_INCONCLUSIVE;
        is_same &= !islessgreater(findings[i].value.value, sampling->answers[i]);
        sampling->answers[i] = findings[i].value.value;
    }
    state->answer_came_late |=
        state->lacks_required_answer || (!is_same && state->rounds_unchanged > 0);
    state->rounds_unchanged = state->lacks_required_answer ? 0
                              : is_same                    ? state->rounds_unchanged + 1
                                                           : 1;
}

static bool has_enough(struct sampling *sampling)
{
    struct sampling_state *state = &sampling->state;
    if (sampling->measurement->samples.count == sampling->first_sample) {
        return true;
    }
    struct arena arena = {0};
    struct reduction so_far = reduce_from(&arena, sampling->measurement, sampling->first_sample);
    state->points = so_far.curves.count;
    state->stalled_share = so_far.stalled_share;
    state->is_settled = true;
    for (size_t i = 0; i < sampling->runs.count; i++) {
        struct point_run *run = sampling->runs.items[i];
        const struct curve_point *point = point_of(&so_far.curves, run);
        run->has_lost = point && run->point->competes && is_beaten(&so_far.curves, point);
        state->is_settled &=
            !point || run->has_lost ||
            (point->status == STATUS_NOISY ? state->time_used >= sampling->noisy_until
                                           : point->status != STATUS_INCONCLUSIVE);
    }
    follow_answers(&arena, sampling,
                   sampling->measurement->is_refining
                       ? reduce_from(&arena, sampling->measurement, 0).curves
                       : so_far.curves);
    /* Stalls can spoil one half of a point's samples, and yet leave its interval narrow. */
    state->is_settled &= !(state->is_unconfirmed && state->stalled_share > 0);
    arena_free(&arena);
    return stopping_rule_is_met(state);
}

static void take_round(struct sampling *sampling, const struct point_runs *runs)
{
    struct measurement *measurement = sampling->measurement;
    struct sampling_state *state = &sampling->state;
    uint32_t count = (uint32_t)runs->count;
    uint32_t *order = arena_alloc(measurement->arena, count, sizeof(*order));
    rng_permutation(&measurement->rng, order, count);
    for (uint32_t i = 0; i < count; i++) {
        struct point_run *run = runs->items[order[i]];
        if (point_run_is_live(run) && !run->point->is_helper && !run->has_lost) {
            run->operations->sample(run, &run->point->label, run->rounds++);
            load_watch_check(measurement);
        }
        state->time_used =
            (double)(measurement_now_ns(measurement) - sampling->start_ns) / sampling->limit_ns;
        double rounds_done = state->rounds + (double)i / count;
        measurement_advance(measurement, SAMPLING_START, 1,
                            fmin(state->time_used, rounds_done / state->min_rounds));
    }
    state->rounds++;
}

/* A ratio is left alone, since its points must be measured side by side. */
static struct point_runs busy_runs(struct arena *arena, const struct sampling *sampling)
{
    struct curves curves = reduce_from(arena, sampling->measurement, 0).curves;
    struct point_runs busy = {0};
    for (size_t i = 0; i < sampling->runs.count; i++) {
        struct point_run *run = sampling->runs.items[i];
        const struct curve_point *point = point_of(&curves, run);
        if (point && point->is_busy && !*run->point->label.baseline && point_run_is_live(run)) {
            run->has_lost = false;
            *ARENA_APPEND(arena, &busy) = run;
        }
    }
    return busy;
}

/* The points that have met only slow spells are measured again, in case a quiet one comes. */
static void retry_busy_points(struct sampling *sampling)
{
    struct measurement *measurement = sampling->measurement;
    double most_time_used = sampling->state.time_used + RETRY_TIME;
    for (bool any_busy = true; any_busy && sampling->state.time_used < most_time_used;) {
        load_watch_flush(measurement);
        struct arena arena = {0};
        struct point_runs busy = busy_runs(&arena, sampling);
        any_busy = busy.count > 0 && !load_watch_sees_no_lull(measurement);
        for (int round = 0; any_busy && round < RETRY_ROUNDS; round++) {
            take_round(sampling, &busy);
        }
        arena_free(&arena);
    }
}

/* Later visits outlast a spell of noise better than more rounds do. But they can't help a fit,
 * which needs all its points side by side, or a schedule. */
static bool leaves_noise_to_visits(const struct measurement *measurement)
{
    const struct probe *probe = measurement->request->probe;
    bool leaves = true;
    for (size_t i = 0; i < probe->finding_count; i++) {
        leaves &= probe->findings[i].precision == PRECISION_CONTINUOUS;
    }
    for (size_t i = 0; i < measurement->runs.count; i++) {
        leaves &= measurement->runs.items[i]->point->sample_kind != SAMPLE_SCHEDULE;
    }
    return leaves;
}

void sample_in_rounds(struct measurement *measurement, size_t first)
{
    if (turns_are_taken(measurement)) {
        sample_in_turns(measurement, choose(measurement, first));
        return;
    }
    const struct budget *budget = &budgets[measurement->request->effort];
    bool is_revisit = revisit_is_under_way(measurement);
    struct sampling sampling = {
        .measurement = measurement,
        .runs = choose(measurement, first),
        .first_sample = measurement->samples.count,
        .start_ns = measurement_now_ns(measurement),
        .state = {.min_rounds = is_revisit ? budget->revisit_rounds : budget->min_rounds},
        .answers = arena_alloc(measurement->arena, measurement->request->probe->finding_count,
                               sizeof(*sampling.answers)),
    };
    const struct sampling_state *state = &sampling.state;
    double points = (double)sampling.runs.count;
    double points_of_time =
        fmax(points, first == 0 ? MIN_POINTS_OF_TIME : MIN_ADDED_POINTS_OF_TIME);
    bool relies_on_visits = is_revisit || leaves_noise_to_visits(measurement);
    sampling.limit_ns =
        (measurement->calibration.is_cpu ? budget->cpu_point_ns : budget->gpu_point_ns) *
        points_of_time;
    sampling.noisy_until = relies_on_visits ? points / points_of_time : INFINITY;
    measurement_announce(measurement, "timing the kernels");
    do {
        take_round(&sampling, &sampling.runs);
    } while (state->rounds < state->min_rounds ||
             (state->rounds < MAX_ROUNDS &&
              (!load_watch_can_judge(measurement) || !(is_revisit || has_enough(&sampling)))));
    if (!relies_on_visits) {
        retry_busy_points(&sampling);
    }
}
