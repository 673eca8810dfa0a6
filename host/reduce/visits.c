#include "reduce/visits.h"

#include "base/text.h"
#include "reduce/cost.h"
#include "results/next_run.h"

#include <math.h>

static size_t list_values(const struct visits *visits, bool only_quiet, double *values)
{
    size_t count = 0;
    for (size_t i = 0; i < CURVES_MAX_VISITS; i++) {
        if (visits->values[i] > 0 && !(only_quiet && visits->is_busy[i])) {
            values[count++] = visits->values[i];
        }
    }
    return count;
}

static size_t count_of(const struct visits *visits, bool only_quiet)
{
    double values[CURVES_MAX_VISITS];
    return list_values(visits, only_quiet, values);
}

/* A slow spell doesn't hold up every kind of work. So a visit from one is left out only where it
 * stands apart from the quiet ones. */
static struct visits those_that_count(struct visits visits)
{
    double values[CURVES_MAX_VISITS];
    double quiet = stats_median(values, list_values(&visits, true, values));
    for (size_t i = 0; i < CURVES_MAX_VISITS; i++) {
        if (!(visits.values[i] > 0) || (visits.is_busy[i] && quiet > 0 &&
                                        !stats_within(visits.values[i], quiet, COST_NEAR_FACTOR))) {
            visits.values[i] = NAN;
        }
    }
    return visits;
}

/* Where too few visits count for a spread of their own, the interval takes in every visit. */
static struct estimate across(const struct visits *all)
{
    struct visits counted = those_that_count(*all);
    double values[CURVES_MAX_VISITS];
    size_t count = list_values(&counted, false, values);
    if (count >= NEXT_RUN_LEAST_VISITS) {
        return stats_next_median(values, count);
    }
    struct estimate range = estimate_exact(stats_median(values, count));
    for (size_t i = list_values(all, false, values); i-- > 0;) {
        range.low = fmin(range.low, values[i]);
        range.high = fmax(range.high, values[i]);
    }
    return range;
}

/* How unlike two points are: 0 to 1 within a series, by the ratio of their x. */
static double distance_between(const struct curve_point *a, const struct curve_point *b)
{
    return text_is(a->series, b->series) ? fabs(a->x - b->x) / (a->x + b->x + 1) : 2;
}

/* The next run's value of a point, as a multiple of its first visit's. A point with one visit goes
 * by the most like it of those with enough. */
static struct estimate next_over_first(const struct curves *curves, const struct visits *visits,
                                       size_t place)
{
    const struct visits *nearest = &visits[place];
    double least = count_of(nearest, false) > 1 ? 0 : INFINITY;
    for (size_t i = 0; i < curves->count; i++) {
        double distance = distance_between(&curves->items[i], &curves->items[place]);
        if (distance < least && count_of(&visits[i], false) >= NEXT_RUN_LEAST_VISITS) {
            least = distance;
            nearest = &visits[i];
        }
    }
    return isinf(least) ? estimate_exact(1)
                        : estimate_scaled(across(nearest), 1 / nearest->first_value);
}

static void apply_to(struct curve_point *point, const struct visits *own, struct estimate next,
                     bool keeps_first)
{
    struct visits counted = those_that_count(*own);
    if (count_of(own, false) > 1) {
        if (!keeps_first) {
            curves_scale_y(point, next.value / point->y.value);
            point->is_busy = count_of(own, true) == 0;
        }
        for (size_t i = 0; i < CURVES_MAX_VISITS; i++) {
            point->visits[i] = counted.values[i];
        }
    }
    if (!isnan(point->y.low + point->y.high)) {
        point->within_low = point->y.low;
        point->within_high = point->y.high;
        /* The spread of enough visits has the noise of each one in it. */
        bool has_own_spread = count_of(&counted, false) >= NEXT_RUN_LEAST_VISITS;
        point->y.low = fmin(next.low, has_own_spread ? point->y.value : point->y.low);
        point->y.high = fmax(next.high, has_own_spread ? point->y.value : point->y.high);
    }
    point->status = status_of_estimate(point->y, point->is_busy);
}

void visits_apply(struct curves *curves, const struct visits *visits, struct estimate drift,
                  bool keeps_first)
{
    for (size_t i = 0; i < curves->count; i++) {
        struct curve_point *point = &curves->items[i];
        if (!visits[i].is_exempt) {
            struct estimate next =
                estimate_scaled(next_over_first(curves, visits, i), point->y.value);
            apply_to(point, &visits[i], estimate_reaching(next, estimate_scaled(drift, next.value)),
                     keeps_first);
        }
    }
}
