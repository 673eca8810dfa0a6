#include "fit/stability.h"

#include "base/rng.h"

#include <math.h>

/* A draw adds the points' noise a second time, so some may fit nothing. None may fit another
 * answer. */
#define DRAWS 32
#define MIN_AGREEING_DRAWS 16

/* How far a noisy point may be off, on a side where its interval has no end. */
#define UNKNOWN_REACH 2.0

static double drawn_value(const struct curve_point *point, struct rng *rng)
{
    double value = point->y.value;
    double reach = point->status == STATUS_NOISY ? UNKNOWN_REACH : 1;
    double low = point->y.low > 0 ? fmax(point->y.low, value / UNKNOWN_REACH) : value / reach;
    double high = point->y.high > 0 ? point->y.high : value * reach;
    double place = rng_between(rng, -1, 1);
    return value + place * (place < 0 ? value - low : high - value);
}

/* The first two variants are the halves, and the rest are draws. */
static double answer_for(const struct curves *curves, fit_function *fit, const void *context,
                         size_t variant)
{
    struct arena arena = {0};
    struct rng rng = {variant};
    struct curves copy = {arena_alloc(&arena, curves->count, sizeof(*copy.items)), curves->count};
    for (size_t i = 0; i < curves->count; i++) {
        struct curve_point *point = &copy.items[i];
        *point = curves->items[i];
        if (variant >= COUNT_OF(point->halves)) {
            point->y.value = drawn_value(point, &rng);
        } else if (point->halves[variant] > 0) {
            point->y.value = point->halves[variant];
        }
    }
    double answer = fit(&arena, &copy, context);
    arena_free(&arena);
    return answer;
}

static bool has_any_spread(const struct curves *curves)
{
    for (const struct curve_point *point = curves->items; point < curves->items + curves->count;
         point++) {
        if (point->status == STATUS_NOISY || point->y.low < point->y.high || point->halves[0] > 0) {
            return true;
        }
    }
    return false;
}

const char *stability_doubt(const struct curves *curves, fit_function *fit, const void *context,
                            double factor)
{
    if (curves->count == 0 || !has_any_spread(curves)) {
        return NULL;
    }
    struct arena arena = {0};
    double answer = fit(&arena, curves, context);
    arena_free(&arena);
    size_t halves = COUNT_OF(curves->items->halves);
    for (size_t half = 0; half < halves; half++) {
        if (!stats_within(answer_for(curves, fit, context, half), answer, factor)) {
            return "the timings are too noisy: the answer doesn't hold in each half of the samples "
                   "taken alone";
        }
    }
    size_t agreeing = 0;
    for (size_t draw = 0; draw < DRAWS; draw++) {
        double drawn = answer_for(curves, fit, context, halves + draw);
        bool agrees = stats_within(drawn, answer, factor);
        if (!agrees && drawn > 0) {
            return "the timings are too noisy: their intervals allow more than one answer";
        }
        agreeing += agrees;
    }
    return agreeing < MIN_AGREEING_DRAWS
               ? "the timings are too noisy: the answer doesn't hold across their intervals"
               : NULL;
}

bool stability_confirm(const struct curves *curves, fit_function *fit, const void *context,
                       double factor, struct finding *finding)
{
    const char *doubt = stability_doubt(curves, fit, context, factor);
    if (doubt) {
        finding_decline(finding, REASON_NOISE, doubt);
        finding->is_unconfirmed = true;
    }
    return !doubt;
}

struct estimate stability_range(const struct curves *curves, fit_function *fit, const void *context,
                                double answer)
{
    struct estimate range = {answer, answer, answer};
    size_t variants = has_any_spread(curves) ? COUNT_OF(curves->items->halves) + DRAWS : 0;
    for (size_t variant = 0; variant < variants; variant++) {
        double other = answer_for(curves, fit, context, variant);
        range.low = other > 0 ? fmin(range.low, other) : range.low;
        range.high = fmax(range.high, other);
    }
    return range;
}
