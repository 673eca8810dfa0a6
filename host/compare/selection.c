#include "compare/selection.h"

#include "base/platform.h"
#include "base/spelling.h"
#include "results/point_name.h"
#include "runs/ranking.h"

bool selection_has_finding(const struct text_list *patterns, const char *probe, const char *name)
{
    struct arena arena = {0};
    bool has = patterns->count == 0;
    for (size_t i = 0; !has && i < patterns->count; i++) {
        const char *pattern = text_lower(&arena, text_clean(&arena, patterns->items[i]));
        has = platform_glob_matches(pattern, probe) ||
              platform_glob_matches(pattern, text_join(&arena, probe, ".", name));
    }
    arena_free(&arena);
    return has;
}

bool selection_has_point(const struct text_list *patterns, const char *probe,
                         const struct curve_point *point)
{
    struct arena arena = {0};
    bool has = selection_has_finding(patterns, probe, point->series) ||
               selection_has_finding(patterns, probe, point_key(&arena, point->series, point->x));
    arena_free(&arena);
    return has;
}

bool selection_names_point(const struct text_list *patterns, const char *probe,
                           const struct curve_point *point)
{
    bool names = false;
    for (size_t i = 0; !names && i < patterns->count; i++) {
        struct text_list one = {patterns->items + i, 1};
        names = selection_has_point(&one, probe, point) && !selection_has_finding(&one, probe, "");
    }
    return names;
}

struct curves selection_points(struct arena *arena, const struct text_list *patterns,
                               const struct saved_runs *runs, size_t probe)
{
    struct curves all = {0};
    struct curves selected = {0};
    for (size_t r = 0; r < runs->count; r++) {
        curves_add_new(arena, &all, &runs->items[r].curves[probe]);
    }
    for (struct curve_point *place = all.items; place < all.items + all.count; place++) {
        if (!*place->series || !selection_has_point(patterns, probes[probe]->id, place)) {
            continue;
        }
        for (size_t r = 0; r < runs->count; r++) {
            const struct curve_point *point = curves_find(&runs->items[r].curves[probe], place);
            place->kernel =
                point && status_has_value(point->status) ? point->kernel : place->kernel;
        }
        *ARENA_APPEND(arena, &selected) = *place;
    }
    return selected;
}

static bool matches_in(const struct text_list *pattern, const struct saved_run *run)
{
    bool matches = false;
    for (size_t i = 0; !matches && i < run->findings.count; i++) {
        const struct finding *finding = &run->findings.items[i];
        matches = selection_has_finding(pattern, finding->probe, finding->name);
    }
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; !matches && i < run->curves[p].count; i++) {
            matches = selection_has_point(pattern, probes[p]->id, &run->curves[p].items[i]);
        }
    }
    return matches;
}

static bool hint_at_names(const char *pattern, struct error *error)
{
    struct arena arena = {0};
    struct text_list known = ranking_finding_names(&arena);
    for (size_t p = 0; p < probe_count; p++) {
        *ARENA_APPEND(&arena, &known) = probes[p]->id;
    }
    /* A name that is spelt right is only missing from these runs. */
    known.count = text_list_has(&known, text_lower(&arena, pattern)) ? 0 : known.count;
    error_hint(error, "%s",
               spelling_hint(&arena, pattern, &known,
                             "a pattern is like peak, fp64.fp32_rate, 'peak.int*' or "
                             "fp64.fp32:5; `waveprobe explain PROBE` lists the findings"));
    arena_free(&arena);
    return false;
}

bool selection_check(const struct text_list *patterns, const struct saved_runs *runs,
                     struct error *error)
{
    for (size_t i = 0; i < patterns->count; i++) {
        size_t r = 0;
        while (r < runs->count &&
               !matches_in(&(struct text_list){patterns->items + i, 1}, &runs->items[r])) {
            r++;
        }
        if (r == runs->count) {
            error_set(error, EXIT_BAD_INPUT,
                      "--only \"%s\" matches no finding and no series in these runs",
                      patterns->items[i]);
            return hint_at_names(patterns->items[i], error);
        }
    }
    return true;
}
