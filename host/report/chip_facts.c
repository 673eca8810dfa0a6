#include "report/chip_facts.h"

#include <math.h>

/* A level's rate is that of one point of the curve, or the median of several repeats' points. */
#define SAME_RATE 1.1

struct fact chip_fact(struct arena *arena, const struct finding *finding)
{
    if (finding && text_is(finding->check, "above limit")) {
        return (struct fact){0, "", "not to be trusted"};
    }
    const char *words = finding_in_words(arena, finding);
    if (!finding || !status_has_value(finding->status)) {
        return (struct fact){0, "", words};
    }
    return (struct fact){finding->value.value,
                         text_join(arena, finding->status == STATUS_NOISY ? "~" : "", "", words),
                         ""};
}

static struct fact level_fact(struct arena *arena, const struct saved_run *run, const char *probe,
                              unsigned level, const char *what)
{
    return chip_fact(
        arena, findings_find(&run->findings, probe, text_format(arena, "level%u_%s", level, what)));
}

/* `latency` and `bandwidth` number their levels each for itself, and either may have missed one. So
 * a rate belongs to a cache only if the curve has it at a size that only this cache holds. */
static bool is_rate_of(const struct saved_run *run, double rate, double above_bytes,
                       double most_bytes)
{
    for (size_t p = 0; p < probe_count; p++) {
        const struct curves *curves = &run->curves[p];
        for (size_t i = 0; text_is(probes[p]->id, "bandwidth") && i < curves->count; i++) {
            const struct curve_point *point = &curves->items[i];
            if (text_is(point->series, "read") && point->x > above_bytes &&
                point->x <= most_bytes && stats_within(point->y.value, rate, SAME_RATE)) {
                return true;
            }
        }
    }
    return false;
}

size_t chip_caches(struct arena *arena, const struct saved_run *run,
                   struct cache_facts caches[CHIP_MAX_CACHES])
{
    size_t count = 0;
    double before_bytes = 0;
    bool has_sizes = findings_find(&run->findings, "latency", "level1_size") != NULL;
    for (unsigned level = 1; level <= CHIP_MAX_CACHES; level++) {
        struct cache_facts cache = {level, level_fact(arena, run, "latency", level, "size"),
                                    level_fact(arena, run, "latency", level, "latency"),
                                    level_fact(arena, run, "bandwidth", level, "read")};
        if (has_sizes && !is_rate_of(run, cache.read.value, before_bytes, cache.size.value)) {
            cache.read = chip_fact(arena, NULL);
        }
        if (cache.size.value > 0 || cache.latency.value > 0 || cache.read.value > 0) {
            caches[count++] = cache;
        }
        before_bytes = fmax(before_bytes, cache.size.value);
    }
    return count;
}
