#include "fit/translation_fit.h"

#include <math.h>

/* A set this many times as large as a TLB's reach misses it in three loads of four. Spread over
 * that range, a set still fits well within the level before the step. */
#define SPAN_OVER_STEP 4

double translation_fit_span(double last_bytes, double next_bytes)
{
    return last_bytes < TRANSLATION_FIT_LEAST_REACH_BYTES
               ? 0
               : fmin(SPAN_OVER_STEP * last_bytes, next_bytes);
}

/* Noise only adds time, so this is the least latency of the sets that are at least that large. */
static double dense_latency(const struct curves *dense, double size_bytes)
{
    double least = NAN;
    for (size_t i = 0; i < dense->count; i++) {
        least = dense->items[i].x >= size_bytes ? fmin(least, dense->items[i].y.value) : least;
    }
    return least;
}

double translation_fit_cost(const struct curves *dense, const struct curves *spread,
                            double last_bytes, double next_bytes)
{
    for (size_t i = spread->count; i-- > 0;) {
        const struct curve_point *point = &spread->items[i];
        double lines_bytes = point->x / TRANSLATION_FIT_SPACING;
        if (point->x > last_bytes && point->x <= next_bytes && lines_bytes <= last_bytes) {
            double cost = point->y.value - dense_latency(dense, lines_bytes);
            return cost < 0 ? 0 : cost;
        }
    }
    return NAN;
}
