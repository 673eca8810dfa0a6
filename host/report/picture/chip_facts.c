#include "picture/chip_facts.h"

#include "format/wording.h"
#include "probe/role_lookup.h"

#include <math.h>

/* A level's rate is that of one point of the curve, or the median of several repeats' points. */
#define SAME_RATE 1.1

struct fact chip_fact(struct arena *arena, const struct finding *finding)
{
    if (finding && text_is(finding->check, "above limit")) {
        return (struct fact){0, "", "not to be trusted", finding, FACT_DISAGREES};
    }
    const char *words = finding_in_words(arena, finding);
    if (!finding || !status_has_value(finding->status)) {
        return (struct fact){0, "", words, finding, 0};
    }
    unsigned marks = finding_disagrees(finding) ? FACT_DISAGREES : 0;
    if (finding->is_busy) {
        marks |= FACT_BUSY;
    } else if (finding->status == STATUS_NOISY && !wording_is_rough(finding)) {
        marks |= FACT_NOISY;
    }
    return (struct fact){finding->value.value,
                         wording_is_rough(finding) ? wording_range(arena, finding, " to ") : words,
                         "", finding, marks};
}

static struct fact level_fact(struct arena *arena, const struct saved_run *run, enum role role,
                              unsigned level)
{
    return chip_fact(arena, role_find_level(&run->findings, role, level));
}

/* In runs that earlier releases stored, `latency` and `bandwidth` numbered their levels each for
 * itself. So a rate belongs to a cache only if the curve has it at a size that only this cache
 * holds. */
static bool is_rate_of(const struct saved_run *run, struct fact rate, double above_bytes,
                       double most_bytes)
{
    const struct finding_kind *kind = rate.finding ? probe_finding_kind(rate.finding) : NULL;
    const struct curves *curves = kind ? &run->curves[probe_place(rate.finding->probe)] : NULL;
    for (size_t i = 0; curves && i < curves->count; i++) {
        const struct curve_point *point = &curves->items[i];
        if (text_is(point->series, kind->series) && point->x > above_bytes &&
            point->x <= most_bytes && stats_within(point->y.value, rate.value, SAME_RATE)) {
            return true;
        }
    }
    return false;
}

size_t chip_caches(struct arena *arena, const struct saved_run *run,
                   struct cache_facts caches[CHIP_MAX_CACHES])
{
    size_t count = 0;
    double before_bytes = 0;
    bool has_sizes = role_find_level(&run->findings, ROLE_CACHE_SIZE, 1) != NULL;
    for (unsigned level = 1; level <= CHIP_MAX_CACHES; level++) {
        struct cache_facts cache = {level, level_fact(arena, run, ROLE_CACHE_SIZE, level),
                                    level_fact(arena, run, ROLE_CACHE_LATENCY, level),
                                    level_fact(arena, run, ROLE_CACHE_READ, level)};
        if (has_sizes && !is_rate_of(run, cache.read, before_bytes, cache.size.value)) {
            cache.read = chip_fact(arena, NULL);
        }
        if (cache.size.value > 0 || cache.latency.value > 0 || cache.read.value > 0) {
            caches[count++] = cache;
        }
        before_bytes = fmax(before_bytes, cache.size.value);
    }
    return count;
}
