#include "compare/rows.h"

#include "compare/drift.h"
#include "compare/selection.h"
#include "compare/tally.h"
#include "results/point_name.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int order_rows(const void *left, const void *right)
{
    const struct verdict_row *rows[] = {left, right};
    double ranks[2];
    for (int i = 0; i < 2; i++) {
        enum verdict verdict = rows[i]->verdict;
        double size = fmin(fmax(fabs(log1p(rows[i]->percent.value / 100)), 0), 99);
        ranks[i] = 100.0 * (verdict == VERDICT_BETTER || verdict == VERDICT_CHANGED ? VERDICT_WORSE
                                                                                    : verdict) -
                   size;
    }
    int by_rank = (ranks[0] > ranks[1]) - (ranks[0] < ranks[1]);
    int by_probe = strcmp(rows[0]->probe, rows[1]->probe);
    return by_rank ? by_rank : by_probe ? by_probe : strcmp(rows[0]->name, rows[1]->name);
}

static struct verdict_rows sorted(struct verdict_rows rows)
{
    if (rows.count > 1) {
        qsort(rows.items, rows.count, sizeof(*rows.items), order_rows);
    }
    return rows;
}

/* Where a driver crashed, the points that it never reached have the status of the whole probe. */
static const struct curve_point *point_in(const struct curves *curves,
                                          const struct curve_point *place)
{
    const struct curve_point *point = curves_find(curves, place);
    return point || curves->count == 0 || *curves->items[0].series ? point : curves->items;
}

bool rows_find_value(const struct saved_run *run, const char *probe, const char *name,
                     const struct curve_point *place, struct finding *found)
{
    if (!place) {
        const struct finding *finding = findings_find(&run->findings, probe, name);
        *found = finding ? *finding : (struct finding){0};
        return finding && properties_cover_finding(&run->properties, probe, name);
    }
    const struct curve_point *point = point_in(&run->curves[probe_place(probe)], place);
    if (point) {
        *found = (struct finding){probe, name, .unit = point->y_unit};
        finding_from_point(found, point, point->note);
    }
    return point != NULL;
}

static struct findings found_in(struct arena *arena, const struct saved_runs *runs,
                                const char *probe, const char *name,
                                const struct curve_point *place)
{
    struct findings found = {0};
    struct finding finding;
    for (size_t r = 0; r < runs->count; r++) {
        if (rows_find_value(&runs->items[r], probe, name, place, &finding)) {
            *ARENA_APPEND(arena, &found) = finding;
        }
    }
    return found;
}

/* From the pairs of runs in which both sides have a value. A busy machine was busy for both. */
static void find_in_pairs(struct arena *arena, const struct pairing *pairing, const char *probe,
                          const char *name, const struct curve_point *place, struct findings *found)
{
    for (size_t r = 0; r < pairing->sides[OLD].count; r++) {
        struct finding pair[2];
        bool both_have_value = true;
        for (int side = OLD; side <= NEW; side++) {
            both_have_value &=
                rows_find_value(&pairing->sides[side].items[r], probe, name, place, &pair[side]) &&
                status_has_value(pair[side].status);
            pair[side].is_busy = false;
        }
        for (int side = OLD; side <= NEW && both_have_value; side++) {
            *ARENA_APPEND(arena, &found[side]) = pair[side];
        }
    }
}

static void add_row(struct arena *arena, const struct pairing *pairing, const char *probe,
                    const char *name, const struct curve_point *place, struct family *family)
{
    struct findings found[] = {found_in(arena, &pairing->sides[OLD], probe, name, place),
                               found_in(arena, &pairing->sides[NEW], probe, name, place)};
    struct findings in_pairs[2] = {0};
    if (pairing->took_turns) {
        find_in_pairs(arena, pairing, probe, name, place, in_pairs);
    }
    if (found[OLD].count + found[NEW].count > 0) {
        family_add(arena, pairing, found, in_pairs, family)->point = place;
    }
}

/* Whether a side may have drifted takes a look at all of a probe's points, so it is asked once for
 * each probe, whose rows follow each other. */
static void judge(const struct pairing *pairing, const struct compare_scope *scope,
                  struct family *family)
{
    struct verdict_row *rows = family->rows.items;
    for (size_t i = 0; i < family->rows.count && !pairing->took_turns; i++) {
        bool is_known = i > 0 && text_is(rows[i].probe, rows[i - 1].probe);
        for (int side = OLD; side <= NEW; side++) {
            rows[i].may_have_drifted[side] =
                is_known ? rows[i - 1].may_have_drifted[side]
                         : drift_is_likely(&pairing->sides[side], rows[i].probe);
        }
    }
    family_judge(family, scope->threshold_percent);
}

static struct family judge_points(struct arena *arena, const struct pairing *pairing,
                                  const struct curves *places, const struct compare_scope *scope)
{
    struct family family = {0};
    for (size_t p = 0; p < probe_count; p++) {
        for (const struct curve_point *place = places[p].items;
             place < places[p].items + places[p].count; place++) {
            add_row(arena, pairing, probes[p]->id, point_key(arena, place->series, place->x), place,
                    &family);
        }
    }
    judge(pairing, scope, &family);
    return family;
}

struct verdict_rows rows_for_points(struct arena *arena, const struct pairing *pairing,
                                    const struct compare_scope *scope)
{
    struct saved_runs both = pairing_runs(arena, pairing);
    struct curves *places = arena_alloc(arena, probe_count, sizeof(*places));
    for (size_t p = 0; p < probe_count; p++) {
        places[p] = selection_points(arena, &scope->only, &both, p);
    }
    struct family family = judge_points(arena, pairing, places, scope);
    /* Sides that took turns share their drift, so it is out of their ratios already. */
    if (!pairing->took_turns) {
        struct pairing unstalled = drift_remove(arena, pairing, DRIFT_STALLS);
        struct pairing steadied = drift_remove(arena, pairing, DRIFT_ALL);
        struct family without_stalls = judge_points(arena, &unstalled, places, scope);
        struct family without_drift = judge_points(arena, &steadied, places, scope);
        family_resolve_without_drift(arena, &family, &without_stalls, &without_drift,
                                     scope->threshold_percent);
    }
    return sorted(family.rows);
}

/* A kernel that fails on one side only is reported even if no finding rests on its point. */
static void add_failed_points(struct arena *arena, const struct pairing *pairing, size_t probe,
                              const struct curves *places, struct family *family)
{
    struct verdict_row row = {probes[probe]->id, "failed_points", .percent = estimate_none()};
    double failed[2] = {0, 0};
    for (const struct curve_point *place = places->items; place < places->items + places->count;
         place++) {
        struct arena scratch = {0};
        struct tally tallies[2];
        for (int side = OLD; side <= NEW; side++) {
            struct findings found =
                found_in(&scratch, &pairing->sides[side], row.probe, row.name, place);
            tallies[side] = tally_of(&scratch, &found);
            failed[side] += tallies[side].failures > 0;
        }
        bool is_broken = tallies[OLD].runs && tally_has_broken(&tallies[OLD], &tallies[NEW]);
        bool is_fixed = tallies[OLD].failures && !tallies[OLD].values.count &&
                        tallies[NEW].values.count && !tallies[NEW].failures;
        if (is_broken || (is_fixed && !row.note)) {
            row.verdict = is_broken ? VERDICT_BROKEN : VERDICT_FIXED;
            row.note = text_format(arena, "the point %s failed: %s",
                                   point_name(arena, place->series, place->x, place->x_unit),
                                   tallies[is_broken ? NEW : OLD].failure);
        }
        arena_free(&scratch);
    }
    for (int side = OLD; side <= NEW; side++) {
        row.sides[side] = (struct finding){row.probe, row.name, estimate_exact(failed[side]),
                                           "points", .note = ""};
    }
    if (row.note && !pairing_revisions_differ(arena, pairing, row.probe)) {
        family_add_judged(arena, row, family);
    }
}

struct verdict_rows rows_for_findings(struct arena *arena, const struct pairing *pairing,
                                      const struct compare_scope *scope)
{
    struct saved_runs both = pairing_runs(arena, pairing);
    struct family family = {0};
    struct findings all = saved_runs_findings(arena, &both);
    for (const struct finding *kind = all.items; kind < all.items + all.count; kind++) {
        if (selection_has_finding(&scope->only, kind->probe, kind->name)) {
            add_row(arena, pairing, kind->probe, kind->name, NULL, &family);
        }
    }
    for (size_t p = 0; p < probe_count; p++) {
        struct curves places = selection_points(arena, &scope->only, &both, p);
        add_failed_points(arena, pairing, p, &places, &family);
    }
    judge(pairing, scope, &family);
    return sorted(family.rows);
}

struct verdict_rows rows_that_count(struct arena *arena, const struct verdict_rows *rows)
{
    struct verdict_rows counted = {0};
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->items[i].counts) {
            *ARENA_APPEND(arena, &counted) = rows->items[i];
        }
    }
    return counted;
}
