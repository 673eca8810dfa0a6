#include "reduce/reduce.h"

#include "probe/point_choice.h"
#include "reduce/cost.h"
#include "reduce/sampled.h"
#include "reduce/spells.h"
#include "reduce/timer.h"
#include "reduce/visits.h"
#include "results/units.h"

#include <math.h>

/* The share of a full launch's time that its work must account for. A fixed cost lowers it from
 * 1, and only a fault or noise raises it. */
#define MIN_EXPLAINED 0.5
#define MAX_EXPLAINED 1.15

/* That upper limit again, for a brief launch with less than a quarter of the work. It catches a
 * point whose full launches were all held up. */
#define MIN_BRIEF_SHARE 0.55

/* An interrupted run can leave fewer samples than an interval needs. */
#define MIN_SAMPLES 3

/* A point's value rests on its fastest launches, so it can stand on few that were undisturbed. */
#define MIN_QUIET_SAMPLES 2

static bool is_timed(const struct sampled_point *sampled)
{
    for (size_t i = 0; i < sampled->count; i++) {
        if (!isnan(sampled->samples[i]->reading)) {
            return false;
        }
    }
    return !sampled->untimed;
}

static bool is_ratio(const struct sampled_point *sampled)
{
    return unit_find(sampled->samples[0]->label.y_unit)->reduction == UNIT_RELATIVE;
}

static void withhold(struct curve_point *point, enum status status, const char *note)
{
    point->y = estimate_none();
    point->halves[0] = point->halves[1] = NAN;
    point->status = status;
    point->note = note;
    point->kernel.description = "";
}

static struct estimate median_reading(const struct sampled_point *sampled)
{
    struct arena arena = {0};
    double *readings = arena_alloc(&arena, sampled->count, sizeof(*readings));
    size_t count = 0;
    for (size_t i = 0; i < sampled->count; i++) {
        readings[count] = sampled->samples[i]->reading;
        count += isnan(readings[count]) ? 0 : 1;
    }
    struct estimate median = stats_median_estimate(readings, count);
    arena_free(&arena);
    return median;
}

static bool follows_work(const struct cost *cost)
{
    return cost->explained >= MIN_EXPLAINED && cost->explained <= MAX_EXPLAINED &&
           cost->brief_share >= MIN_BRIEF_SHARE;
}

static struct cost cost_of_part(const struct sampled_point *sampled, size_t first, size_t count,
                                bool by_events)
{
    return cost_of(sampled->samples + first, count,
                   is_ratio(sampled) ? COST_FASTER_HALF : COST_NEAR_FASTEST, by_events);
}

/* With so few launches, a difference that makes no sense is more likely noise than a fault. */
static void add_halves(const struct sampled_point *sampled, bool by_events,
                       struct curve_point *point)
{
    size_t first = sampled->count / 2;
    const struct cost costs[] = {cost_of_part(sampled, 0, first, by_events),
                                 cost_of_part(sampled, first, sampled->count - first, by_events)};
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        point->halves[i] = follows_work(&costs[i]) ? costs[i].ns.value : costs[i].whole_ns;
    }
}

static bool is_busy(const struct sampled_point *sampled, struct usual_reference usual)
{
    size_t quiet = 0;
    for (size_t i = 0; i < sampled->count; i++) {
        quiet += !spells_is_slow(sampled->samples[i], usual);
    }
    return quiet < MIN_QUIET_SAMPLES && quiet < sampled->count;
}

/* Where the point was timed, y is left as the time for each unit of work. */
static struct curve_point cost_point(const struct sampled_point *sampled, const struct cost *cost)
{
    const struct sample *first = sampled->samples[0];
    struct curve_point point = {.series = first->label.series,
                                .x = first->label.x,
                                .x_unit = first->label.x_unit,
                                .y = cost->ns,
                                .y_unit = first->label.y_unit,
                                .note = "",
                                .group_items = first->group_items,
                                .halves = {NAN, NAN},
                                .within_low = NAN,
                                .within_high = NAN};
    for (size_t i = 0; i < CURVES_MAX_VISITS; i++) {
        point.visits[i] = NAN;
    }
    bool one_size = true;
    for (size_t i = 0; i < sampled->count; i++) {
        const struct sample *sample = sampled->samples[i];
        if (!*point.note) {
            point.note = sample->note;
            point.kernel = sample->kernel;
        }
        one_size &=
            sample->brief.work == first->brief.work && sample->full.work == first->full.work;
    }
    if (sampled->untimed) {
        withhold(&point, sampled->untimed->status, sampled->untimed->note);
    } else if (!is_timed(sampled)) {
        point.y = median_reading(sampled);
    } else if (sampled->count < MIN_SAMPLES) {
        withhold(&point, STATUS_INCONCLUSIVE, "too few samples");
        point.has_too_few_samples = true;
    } else if (!one_size) {
        withhold(&point, STATUS_INCONCLUSIVE,
                 "the point's samples did different amounts of work, so they can't be combined");
    } else if (!follows_work(cost)) {
        withhold(&point, STATUS_INCONCLUSIVE,
                 "the time didn't grow in step with the work, so the timing can't be trusted");
    } else if (!is_ratio(sampled) && !cost->is_paired &&
               !(estimate_spread(point.y) <= STATUS_OK_SPREAD)) {
        /* Slowed brief launches look like a fixed cost, and taking that off could put a rate above
         * the hardware's. So a noisy figure moves, within its interval, to that of the whole
         * launch. A paired one stays, since a move on one side alone would look like a change. */
        point.y.value = fmax(point.y.low, fmin(cost->whole_ns, point.y.high));
    }
    if (point.y.low <= 0) {
        point.y.low = NAN;
    }
    return point;
}

static void convert(struct curve_point *point, const struct sampled_point *sampled,
                    const struct curves *costs)
{
    const struct point_label *label = &sampled->samples[0]->label;
    if (!status_has_value(point->status)) {
        return;
    }
    if (is_timed(sampled) && is_ratio(sampled)) {
        const struct curve_point *baseline = curves_at(costs, label->baseline, label->baseline_x);
        if (!baseline) {
            withhold(point, STATUS_INCONCLUSIVE,
                     "the point that this one is relative to has no value");
            return;
        }
        /* The baseline's own noise is in its own interval. It would move all points alike. */
        curves_scale_y(point, 1 / baseline->y.value);
    } else if (is_timed(sampled) && unit_find(label->y_unit)->reduction == UNIT_RATE) {
        curves_invert_y(point);
    }
    point->status = status_of_estimate(point->y, point->is_busy);
}

/* A later visit has too few samples to tell the fixed cost well. So each visit is timed by its full
 * launches, and the share of those that is work comes from all the visits together. */
static struct visits visits_of(const struct sampled_point *sampled, const struct curve_point *point,
                               bool by_events, struct usual_reference usual)
{
    const struct sample *first = sampled->samples[0];
    if (!status_has_value(point->status) || is_ratio(sampled) || first->visit != 1 ||
        isnan(first->reference_ns)) {
        return (struct visits){.is_exempt = true};
    }
    struct visits visits = {.first_value = point->y.value};
    double shares[CURVES_MAX_VISITS];
    size_t count = 0;
    for (size_t at = 0; at < sampled->count + sampled->later_count;) {
        struct sampled_point visit = sampled_visit(sampled, at);
        size_t index = sampled_visit_index(*visit.samples);
        struct cost cost =
            is_timed(&visit) ? cost_of_part(&visit, 0, visit.count, by_events) : (struct cost){0};
        if (follows_work(&cost)) {
            shares[count++] = cost.explained;
        }
        visits.values[index] = follows_work(&cost) ? cost.whole_ns : median_reading(&visit).value;
        visits.is_busy[index] = is_busy(&visit, usual);
        at += visit.count;
    }
    double share = stats_median(shares, count);
    bool is_rate = unit_find(first->label.y_unit)->reduction == UNIT_RATE;
    for (size_t i = 0; count > 0 && i < CURVES_MAX_VISITS; i++) {
        double cost_ns = visits.values[i] > 0 ? visits.values[i] * share : NAN;
        visits.values[i] = is_rate ? 1 / cost_ns : cost_ns;
    }
    return visits;
}

static void withhold_if_unproven(struct arena *arena, struct curve_point *point)
{
    if (status_has_value(point->status) && point->kernel.is_unproven) {
        withhold(point, STATUS_INCONCLUSIVE,
                 text_format(arena,
                             "%s is unproven here, since this kernel's output would be "
                             "right even if the edit had left out some steps",
                             unit_in_words(arena, point->y.value, point->y_unit)));
    }
}

struct reduction reduce_part(struct arena *arena, const struct samples *samples, const char *probe,
                             struct usual_reference usual)
{
    struct sampled_points points = sampled_gather(arena, samples, probe);
    struct reduction reduction = {0};
    struct timer_evidence evidence = {0};
    for (size_t i = 0; i < points.count; i++) {
        if (is_timed(&points.items[i])) {
            timer_weigh(arena, points.items[i].samples, points.items[i].count, &evidence);
        }
    }
    bool by_events = timer_trusts_events(&evidence);

    struct curves costs = {0};
    size_t timed = 0;
    size_t stalled = 0;
    for (size_t i = 0; i < points.count; i++) {
        const struct sampled_point *sampled = &points.items[i];
        struct cost cost = {0};
        if (is_timed(sampled)) {
            cost = cost_of_part(sampled, 0, sampled->count, by_events);
            timed += sampled->count;
            stalled += cost.stalled;
        }
        struct curve_point point = cost_point(sampled, &cost);
        point.is_busy = !sampled->untimed && is_busy(sampled, usual);
        if (is_timed(sampled) && status_has_value(point.status) &&
            sampled->count >= STATS_MIN_COUNT) {
            add_halves(sampled, by_events, &point);
        }
        *ARENA_APPEND(arena, &costs) = point;
    }
    if (timed > 0) {
        reduction.timer = by_events ? "event" : "host";
        reduction.stalled_share = (double)stalled / (double)timed;
    }
    /* Where the whole probe failed, what it timed before that stays in the samples but gives no
     * values. */
    const struct curve_point *whole = costs.count && !*costs.items[0].series ? costs.items : NULL;
    struct visits *visits = arena_alloc(arena, costs.count, sizeof(*visits));
    for (size_t i = 0; i < costs.count; i++) {
        struct curve_point point = costs.items[i];
        if (whole && !points.items[i].untimed) {
            withhold(&point, whole->status, whole->note);
            point.has_too_few_samples = false;
        }
        convert(&point, &points.items[i], &costs);
        withhold_if_unproven(arena, &point);
        visits[i] = visits_of(&points.items[i], &point, by_events, usual);
        *ARENA_APPEND(arena, &reduction.curves) = point;
    }
    const struct probe *known = probe_find(probe, &(struct error){0});
    visits_apply(&reduction.curves, visits, spells_drift(samples, probe_api(probe)),
                 known && known->gives_ratios);
    return reduction;
}

/* Adds the points that were measured under another probe's name. */
static void add_borrowed(struct arena *arena, const struct samples *samples, const char *probe,
                         struct curves *curves)
{
    struct curves borrowed = {0};
    struct curves lent = {0};
    const struct probe *lender = NULL;
    for (const struct sample *sample = samples->items; sample < samples->items + samples->count;
         sample++) {
        struct point_choice source = {0};
        if (!text_is(sample->probe, probe) || !sample_is_borrowed(sample)) {
            continue;
        }
        const struct curve_point *found = NULL;
        if (point_choice_parse(arena, sample->label.same_as, &source, &(struct error){0}) &&
            source.count == 1) {
            if (lender != source.items->probe) {
                lender = source.items->probe;
                lent = reduce_part(arena, samples, lender->id, spells_usual(samples, lender->api))
                           .curves;
            }
            found = curves_find(
                &lent, &(struct curve_point){.series = source.items->series, .x = source.items->x});
        }
        struct curve_point point =
            found ? *found
                  : cost_point(&(struct sampled_point){&sample, 1, 0, sample}, &(struct cost){0});
        point.series = sample->label.series;
        point.x = sample->label.x;
        point.x_unit = sample->label.x_unit;
        *ARENA_APPEND(arena, &borrowed) = point;
    }
    curves_add_new(arena, curves, &borrowed);
}

struct reduction reduce_samples(struct arena *arena, const struct samples *samples,
                                const char *probe)
{
    struct reduction reduction =
        reduce_part(arena, samples, probe, spells_usual(samples, probe_api(probe)));
    add_borrowed(arena, samples, probe, &reduction.curves);
    return reduction;
}
