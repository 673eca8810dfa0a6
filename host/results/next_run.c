#include "results/next_run.h"

#include <math.h>

struct curves next_run_set_aside(struct arena *arena, const struct curves *curves)
{
    struct curves copy = {0};
    for (size_t i = 0; i < curves->count; i++) {
        struct curve_point *point = ARENA_APPEND(arena, &copy);
        *point = curves->items[i];
        if (status_has_value(point->status) && point->within_low > 0 &&
            point->within_low <= point->y.value && point->y.value <= point->within_high) {
            point->next_run = estimate_scaled(point->y, 1 / point->y.value);
            point->y.low = point->within_low;
            point->y.high = point->within_high;
            point->status = status_of_estimate(point->y, point->is_busy);
        }
    }
    return copy;
}

/* The first estimate's value, with the other's interval stretched to it. An open end stays open. */
static struct estimate with_interval(struct estimate estimate, struct estimate other)
{
    estimate.low = isnan(estimate.low) ? NAN : fmin(other.low, estimate.value);
    estimate.high = isnan(estimate.high) ? NAN : fmax(other.high, estimate.value);
    return estimate;
}

struct estimate next_run_of(const struct curve_point *point)
{
    return point->next_run.value > 0
               ? with_interval(point->y, estimate_scaled(point->next_run, point->y.value))
               : point->y;
}

struct estimate next_run_ratio(const struct curve_point *numerator,
                               const struct curve_point *denominator)
{
    double ratios[CURVES_MAX_VISITS];
    size_t count = 0;
    for (size_t i = 0; i < CURVES_MAX_VISITS; i++) {
        if (numerator->visits[i] > 0 && denominator->visits[i] > 0) {
            ratios[count++] = numerator->visits[i] / denominator->visits[i];
        }
    }
    if (count < NEXT_RUN_LEAST_VISITS) {
        return estimate_ratio(next_run_of(numerator), next_run_of(denominator));
    }
    return with_interval(estimate_ratio(numerator->y, denominator->y),
                         stats_next_median(ratios, count));
}
