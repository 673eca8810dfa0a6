#include "runs/ranking.h"

#include "base/spelling.h"
#include "results/units.h"

#include <math.h>
#include <stdlib.h>

struct text_list ranking_finding_names(struct arena *arena)
{
    struct text_list names = {0};
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            *ARENA_APPEND(arena, &names) =
                text_join(arena, probes[p]->id, ".", probes[p]->findings[i].name);
        }
    }
    return names;
}

bool ranking_find_key(const char *name, struct role_holder *key, struct error *error)
{
    *key = (struct role_holder){0};
    if (!name) {
        return true;
    }
    struct arena arena = {0};
    struct text_list matches = {0};
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            const struct finding_kind *kind = &probes[p]->findings[i];
            const char *whole = text_join(&arena, probes[p]->id, ".", kind->name);
            if (text_is_any_case(name, whole) || text_is_any_case(name, kind->name)) {
                *key = (struct role_holder){probes[p], kind};
                *ARENA_APPEND(&arena, &matches) = whole;
            }
        }
    }
    if (matches.count > 1) {
        error_set(error, EXIT_BAD_INPUT, "several probes have a finding \"%s\"", name);
        error_hint(error, "give one of %s", text_enumerate(&arena, &matches));
    } else if (matches.count == 0) {
        struct text_list known = ranking_finding_names(&arena);
        error_set(error, EXIT_BAD_INPUT, "unknown finding \"%s\"", name);
        error_hint(error, "%s",
                   spelling_hint(&arena, name, &known,
                                 "a finding is named as in peak.fp32, and `waveprobe explain "
                                 "PROBE` lists a probe's findings"));
    }
    arena_free(&arena);
    return matches.count == 1;
}

static bool lowest_is_first(const struct finding_kind *kind)
{
    return !kind->is_neutral && unit_find(kind->unit)->direction == UNIT_LESS_IS_BETTER;
}

struct rank {
    double merit; /* minus infinity without a value */
    size_t place;
};

const struct finding *ranking_finding(const struct saved_run *run, struct role_holder key)
{
    return key.kind->role != ROLE_NONE && !key.kind->is_fallback
               ? role_find_level(&run->findings, key.kind->role, key.kind->level)
               : findings_find(&run->findings, key.probe->id, key.kind->name);
}

static double merit_of(const struct saved_run *run, struct role_holder key)
{
    const struct finding *finding = ranking_finding(run, key);
    double value = finding && status_has_value(finding->status)
                       ? finding->value.value * unit_factor(finding->unit, key.kind->unit)
                       : NAN;
    return isnan(value) ? -HUGE_VAL : lowest_is_first(key.kind) ? -value : value;
}

static int compare_ranks(const void *left, const void *right)
{
    const struct rank *a = left;
    const struct rank *b = right;
    int order = (a->merit < b->merit) - (a->merit > b->merit);
    return order ? order : (a->place > b->place) - (a->place < b->place);
}

void ranking_sort(struct arena *arena, struct setups *setups, struct role_holder key)
{
    if (!key.kind || setups->count == 0) {
        return;
    }
    struct rank *ranks = arena_alloc(arena, setups->count, sizeof(*ranks));
    for (size_t r = 0; r < setups->count; r++) {
        ranks[r] = (struct rank){merit_of(&setups->items[r], key), r};
    }
    qsort(ranks, setups->count, sizeof(*ranks), compare_ranks);
    struct saved_run *items = arena_alloc(arena, setups->count, sizeof(*items));
    const char **names = arena_alloc(arena, setups->count, sizeof(*names));
    for (size_t r = 0; r < setups->count; r++) {
        items[r] = setups->items[ranks[r].place];
        names[r] = setups->names[ranks[r].place];
    }
    setups->items = items;
    setups->names = names;
    setups->sorted_by = key;
}

const char *ranking_in_words(struct arena *arena, const struct setups *setups)
{
    struct role_holder key = setups->sorted_by;
    return key.kind ? text_format(arena, "by %s.%s, the %s first", key.probe->id, key.kind->name,
                                  lowest_is_first(key.kind) ? "lowest" : "highest")
                    : "";
}
