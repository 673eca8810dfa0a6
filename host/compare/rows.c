#include "compare/rows.h"

#include "compare/drift.h"
#include "compare/selection.h"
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

static bool is_only_chosen_points(const struct saved_runs *runs)
{
    size_t chosen = 0;
    for (size_t r = 0; r < runs->count; r++) {
        chosen += *properties_get(&runs->items[r].properties, PROPERTY_POINTS) != '\0';
    }
    return chosen > 0 && chosen == runs->count;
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
        return finding && !properties_chose_points(&run->properties, probe);
    }
    const struct curve_point *point = point_in(&run->curves[probe_place(probe)], place);
    if (point) {
        *found = (struct finding){probe, name, .unit = point->y_unit};
        finding_from_point(found, point, point->note);
    }
    return point != NULL;
}

static void add_row(struct arena *arena, const struct pairing *pairing, const char *probe,
                    const char *name, const struct curve_point *place, struct family *family)
{
    struct findings found[2] = {0};
    for (int side = OLD; side <= NEW; side++) {
        const struct saved_runs *runs = &pairing->sides[side];
        struct finding finding;
        for (size_t r = 0; r < runs->count; r++) {
            if (rows_find_value(&runs->items[r], probe, name, place, &finding)) {
                *ARENA_APPEND(arena, &found[side]) = finding;
            }
        }
        if (found[side].count == 0 && is_only_chosen_points(runs)) {
            return;
        }
    }
    if (found[OLD].count + found[NEW].count > 0) {
        family_add(arena, pairing, found, family)->point = place;
    }
}

struct verdict_rows rows_for_points(struct arena *arena, const struct pairing *pairing,
                                    const struct compare_scope *scope)
{
    struct family family = {0};
    struct family without_stalls = {0};
    struct family without_drift = {0};
    struct saved_runs both = pairing_runs(arena, pairing);
    struct pairing unstalled = drift_remove(arena, pairing, DRIFT_STALLS);
    struct pairing steadied = drift_remove(arena, pairing, DRIFT_ALL);
    for (size_t p = 0; p < probe_count; p++) {
        struct curves places = selection_points(arena, &scope->only, &both, p);
        for (const struct curve_point *place = places.items; place < places.items + places.count;
             place++) {
            const char *name = point_key(arena, place->series, place->x);
            add_row(arena, pairing, probes[p]->id, name, place, &family);
            add_row(arena, &unstalled, probes[p]->id, name, place, &without_stalls);
            add_row(arena, &steadied, probes[p]->id, name, place, &without_drift);
        }
    }
    family_judge(&family, scope->threshold_percent);
    family_judge(&without_stalls, scope->threshold_percent);
    family_judge(&without_drift, scope->threshold_percent);
    family_resolve_without_drift(arena, &family, &without_stalls, &without_drift,
                                 scope->threshold_percent);
    return sorted(family.rows);
}

/* Whether every run has that point, and it failed in none. */
static bool always_ran(const struct saved_runs *runs, size_t probe, const struct curve_point *place)
{
    for (size_t r = 0; r < runs->count; r++) {
        const struct curve_point *point = curves_find(&runs->items[r].curves[probe], place);
        if (!point || point->status == STATUS_FAILED) {
            return false;
        }
    }
    return runs->count > 0;
}

/* A kernel that fails on one side only is reported even if no finding rests on its point. */
static void add_failed_points(struct arena *arena, const struct pairing *pairing, size_t probe,
                              const struct text_list *only, struct family *family)
{
    struct verdict_row row = {probes[probe]->id, "failed_points", .percent = estimate_none()};
    for (int side = OLD; side <= NEW; side++) {
        double most = 0;
        for (size_t r = 0; r < pairing->sides[side].count; r++) {
            const struct curves *curves = &pairing->sides[side].items[r].curves[probe];
            double failed = 0;
            for (size_t i = 0; i < curves->count; i++) {
                const struct curve_point *point = &curves->items[i];
                bool counts =
                    point->status == STATUS_FAILED && selection_has_point(only, row.probe, point);
                if (counts && always_ran(&pairing->sides[!side], probe, point)) {
                    const char *name = point_name(arena, point->series, point->x, point->x_unit);
                    row.verdict = side == NEW ? VERDICT_BROKEN : VERDICT_FIXED;
                    row.note = text_format(arena, "the point %s failed: %s", name, point->note);
                }
                failed += counts;
            }
            most = fmax(most, failed);
        }
        row.sides[side] =
            (struct finding){row.probe, row.name, estimate_exact(most), "points", .note = ""};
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
        add_failed_points(arena, pairing, p, &scope->only, &family);
    }
    family_judge(&family, scope->threshold_percent);
    return sorted(family.rows);
}
