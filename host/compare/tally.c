#include "compare/tally.h"

#include "results/units.h"

#include <math.h>

double tally_offset(const char *unit)
{
    return unit_find(unit)->full_scale;
}

static void count_in(struct arena *arena, struct tally *tally, const struct finding *finding)
{
    bool has_value = status_has_value(finding->status);
    if (!tally->typical.name ||
        (!tally->values.count && (has_value || finding->status > tally->typical.status))) {
        tally->typical = *finding;
    }
    if (!has_value) {
        return;
    }
    struct estimate value = finding->value;
    tally->is_busy = finding->is_busy;
    tally->lower_bounds += finding_is_lower_bound(finding);
    tally->mixed_units |= !text_is_any_case(finding->unit, tally->typical.unit);
    tally->least = tally->values.count ? fmin(tally->least, value.value) : value.value;
    tally->most = fmax(tally->most, value.value);
    if (finding->status == STATUS_NOISY && isnan(value.low + value.high)) {
        value = (struct estimate){value.value, 0, INFINITY};
    }
    bool is_noisy = finding->status == STATUS_NOISY;
    tally->lowest_reach =
        fmin(tally->lowest_reach, is_noisy ? fmin(value.low, value.value) : value.value);
    tally->highest_reach =
        fmax(tally->highest_reach, is_noisy ? fmax(value.high, value.value) : value.value);
    double offset = tally_offset(finding->unit);
    *ARENA_APPEND(arena, &tally->values) = (struct estimate){
        value.value + offset, (value.low < 0 ? 0 : value.low) + offset, value.high + offset};
}

static double median_of(struct arena *arena, const struct tally *tally)
{
    double *values = arena_alloc(arena, tally->values.count, sizeof(*values));
    for (size_t i = 0; i < tally->values.count; i++) {
        values[i] = tally->values.items[i].value - tally_offset(tally->typical.unit);
    }
    return stats_median(values, tally->values.count);
}

struct tally tally_of(struct arena *arena, const struct findings *found)
{
    struct tally tally = {.runs = found->count, .failure = "", .lowest_reach = INFINITY};
    struct findings counted = findings_that_count(arena, found);
    for (size_t i = 0; i < counted.count; i++) {
        count_in(arena, &tally, &counted.items[i]);
        if (counted.items[i].status == STATUS_FAILED) {
            tally.failures++;
            tally.failure = counted.items[i].note;
        }
    }
    tally.typical.value = estimate_exact(tally.values.count ? median_of(arena, &tally) : NAN);
    if (tally.lower_bounds == tally.values.count) {
        tally.typical.value.high = NAN;
    }
    return tally;
}

bool tally_has_broken(const struct tally *old, const struct tally *new)
{
    bool has_stopped_working = (old->values.count && !new->values.count) ||
                               (old->failures < old->runs && new->failures == new->runs);
    return new->failures && (!old->failures || has_stopped_working);
}
