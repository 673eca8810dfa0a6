#include "fit/memory_fit.h"

#include <math.h>

/* A set still hits a cache often until it is this many times as large. */
#define PAST_CACHE_FACTOR 4

/* Past the second level, no cache is this many times as slow as the one before it. */
#define MAX_OUTER_STEP 15

/* At its full clock, a GPU's memory is under three times as slow as its last cache. A CPU's can be
 * ten times as slow, but stays far below these times. An idle RX 6900 XT takes 4.7 times as long,
 * and 2,000 cycles or 780 ns. */
#define IDLE_STEP 3.0
#define IDLE_NS 500
#define IDLE_CYCLES 1200

/* Memory that is this much faster after hard reading had been at a low clock. */
#define WAKING_GAIN 1.25

/* Page walks can double the time of a load from memory, above all in a virtual machine. Memory's
 * plateau then has a step after it, as a cache's has. */
bool memory_fit_end_levels(const struct curves *series, struct levels *levels)
{
    for (size_t i = 2 - levels->hidden; i < levels->count && levels->items[i].is_cache; i++) {
        double before = series->items[levels->items[i - 1].typical].y.value;
        if (series->items[levels->items[i].typical].y.value > MAX_OUTER_STEP * before) {
            levels->items[i].is_cache = false;
            levels->count = i + 1;
            return true;
        }
    }
    return false;
}

void memory_fit_latency(const struct curves *series, const struct levels *levels,
                        bool has_page_walks, struct finding *finding)
{
    const struct level *last = &levels->items[levels->count - 1];
    const struct curve_point *largest = &series->items[series->count - 1];
    if (largest->x < MEMORY_FIT_LEAST_BYTES) {
        finding_decline(finding, REASON_NOT_RUN,
                        "the largest working set that was measured may still fit a cache");
        return;
    }
    if (last->is_cache) {
        /* Where the last point has strayed below the curve, the one before stands in. */
        finding_from_point(
            finding, largest[-1].y.value > largest->y.value ? largest - 1 : largest,
            "this is the latency of the largest working set, where the curve is still rising");
        return;
    }
    const struct curve_point *typical = &series->items[last->typical];
    const struct curve_point *earliest =
        levels->count > 1 ? &series->items[last[-1].last] : typical;
    double uncached_bytes = levels->count > 1 ? PAST_CACHE_FACTOR * earliest->x : 0;
    while (earliest + 1 < largest && earliest->x < uncached_bytes) {
        earliest++;
    }
    finding_from_point(
        finding, earliest > typical ? earliest : typical,
        has_page_walks
            ? "larger working sets are slower still, probably because of address translation"
            : "");
    if (!has_page_walks && largest->y.value > LEVEL_FIT_LEAST_STEP * earliest->y.value) {
        finding->note = "it grows with the working set, because of address translation or a last "
                        "cache with no clear step";
        finding->status = STATUS_NOISY;
        finding->value.low = fmin(finding->value.value, earliest->y.value);
        finding->value.high = fmax(finding->value.value, largest->y.value);
    }
}

void memory_fit_allow_for_idling(struct arena *arena, const struct curve_point *awake,
                                 const struct curve_point *last_cache, struct finding *finding)
{
    if (awake && WAKING_GAIN * awake->y.value < finding->value.value) {
        finding_from_point(finding, awake,
                           text_format(arena,
                                       "this was timed just after heavy reading; when the memory "
                                       "is idle, a load takes %.0f %s",
                                       finding->value.value, finding->unit));
    }
    double latency = finding->value.value;
    double least_idle = text_is_any_case(finding->unit, "cycles") ? IDLE_CYCLES : IDLE_NS;
    if (last_cache && latency > least_idle && latency > IDLE_STEP * last_cache->y.value) {
        finding_decline(finding, REASON_HIDDEN,
                        text_format(arena,
                                    "a load took %.0f %s, or %.1f times as long as from the last "
                                    "cache, so the memory was probably at its idle clock",
                                    latency, finding->unit, latency / last_cache->y.value));
    }
}
