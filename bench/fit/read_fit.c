#include "fit/read_fit.h"

#include "fit/level_finding.h"
#include "results/units.h"

#include <math.h>

/* A set still hits a cache often until it is this many times as large. */
#define PAST_CACHE_FACTOR 4

/* Its hits add under 7% only from here on, so such sets are preferred where two of them fit. */
#define FAR_PAST_CACHE_FACTOR 16

/* The read curve, less any sets at its start that are too small to keep the device busy. Only a
 * typed curve has those. */
static struct curves busy_part(struct curves reads)
{
    const struct curve_point *best = curves_highest(&reads, NULL);
    while (best && reads.items < best && reads.items->x < READ_FIT_LEAST_BYTES) {
        reads.items++;
        reads.count--;
    }
    return reads;
}

static void answer_level(struct arena *arena, const struct curve_point *point,
                         const struct finding *memory, struct finding *finding)
{
    if (fmax(point->y.value, point->y.high) < memory->value.low) {
        finding_decline(finding, REASON_NO_FIT,
                        "this part of the curve is slower than memory, so it shows no cache");
    } else {
        finding_from_point(finding, point,
                           text_format(arena, "it was measured with a working set of %s",
                                       unit_in_words(arena, point->x, "B")));
    }
}

void read_fit_levels(struct arena *arena, const struct curves *series, const struct finding *memory,
                     struct finding *findings)
{
    struct curves reads = busy_part(*series);
    struct levels levels = level_fit(arena, &reads, true);
    if (levels.hidden) {
        finding_decline(&findings[0], REASON_HIDDEN,
                        "the curve has no flat part for the first cache level");
    } else if (reads.count > 0) {
        findings[0].note =
            "the curve has no flat part followed by a drop, which is how a cache shows";
    }
    for (size_t i = 0;
         i < levels.count && i + levels.hidden < READ_FIT_LEVELS && levels.items[i].is_cache; i++) {
        struct finding *finding = &findings[i + levels.hidden];
        if (i >= levels.numbered) {
            finding_decline(finding, REASON_HIDDEN,
                            LEVEL_UNNUMBERED "; run `latency` with `bandwidth` to number it");
        } else if (level_confirm_cost(&reads, &levels, i + levels.hidden, finding)) {
            answer_level(arena, &reads.items[levels.items[i].typical], memory, finding);
        }
    }
}

void read_fit_sized_level(struct arena *arena, const struct curves *reads, double before_bytes,
                          double most_bytes, const struct finding *memory, struct finding *finding)
{
    size_t count = 0;
    while (count < reads->count && reads->items[count].x <= most_bytes) {
        count++;
    }
    if (count == 0 || reads->items[count - 1].x < 2 * before_bytes) {
        finding_decline(finding, REASON_HIDDEN,
                        "no working set both fits this cache and is well past the one before");
        return;
    }
    size_t from = count - 1;
    bool has_far_sets = from > 0 && reads->items[from - 1].x > FAR_PAST_CACHE_FACTOR * before_bytes;
    double least_bytes = (has_far_sets ? FAR_PAST_CACHE_FACTOR : PAST_CACHE_FACTOR) * before_bytes;
    while (from > 0 && reads->items[from - 1].x > least_bytes) {
        from--;
    }
    answer_level(arena, &reads->items[level_fit_typical(reads, from, count - 1, true)], memory,
                 finding);
    for (size_t i = from; i < count && status_has_value(finding->status); i++) {
        double rate = reads->items[i].y.value;
        if (!stats_within(rate, finding->value.value, LEVEL_FIT_LEAST_STEP)) {
            finding->status = STATUS_NOISY;
            finding->value.low = fmin(fmin(finding->value.low, finding->value.value), rate);
            finding->value.high = fmax(fmax(finding->value.high, finding->value.value), rate);
        }
    }
}
