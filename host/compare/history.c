#include "compare/history.h"

#include "compare/drift.h"
#include "compare/selection.h"
#include "results/point_name.h"

#include <math.h>

/* A version that was run once has no noise to be judged by. So the versions beyond it stand in for
 * its repeats, until its side has this many runs. */
#define POOLED_RUNS 3

/* A step that only pooled runs show must lie this much between the two versions themselves. */
#define LEAST_SHARE_OF_STEP 0.7

#define NO_ROW SIZE_MAX

/* Where a value's verdicts will be, once its family has been judged. */
struct pending {
    const struct version_value *earlier;
    struct version_value *value;
    size_t row;
    size_t pooled_row;
};

/* All steps are one family, so a long history has no more false alarms than a short one. */
struct judging {
    struct arena *arena;
    const struct version_list *versions;
    const bool *may_have_drifted; /* for each version, and within that for each probe */
    struct family steps;
    struct {
        struct pending *items;
        size_t count;
    } pending;
};

bool version_value_has_moved(const struct version_value *value)
{
    return value->step && verdict_has_moved(value->step->verdict);
}

static bool find_in(const struct saved_run *run, const struct trend *trend, struct finding *found)
{
    return rows_find_value(run, trend->probe, trend->name, trend->point, found);
}

static bool is_answer(const struct version_value *value)
{
    return value->merged.status != STATUS_INCONCLUSIVE || finding_is_absent(&value->merged);
}

/* Adds a version's runs to one side of a comparison, and says whether they may have drifted. */
static bool add_side(struct judging *judging, const struct trend *trend, size_t version,
                     struct saved_runs *runs, struct findings *found)
{
    const struct saved_run *merged = &judging->versions->items[version].merged;
    struct finding finding;
    for (size_t r = 0; r < merged->repeat_count; r++) {
        if (find_in(&merged->repeats[r], trend, &finding)) {
            *ARENA_APPEND(judging->arena, found) = finding;
        }
    }
    *ARENA_APPEND(judging->arena, runs) = *merged;
    runs->items[runs->count - 1].properties = merged->set_up;
    return judging->may_have_drifted[version * probe_count + probe_place(trend->probe)];
}

/* Compares two versions. Each side takes in versions beyond it until it has `least_runs` runs. */
static size_t add_row(struct judging *judging, const struct trend *trend, size_t older,
                      size_t newer, size_t least_runs, struct family *family)
{
    struct pairing pairing = {0};
    struct findings found[2] = {0};
    bool may_have_drifted[2] = {false, false};
    for (size_t i = older + 1; i-- > 0 && found[OLD].count < least_runs;) {
        may_have_drifted[OLD] |=
            add_side(judging, trend, trend->items[i].version, &pairing.sides[OLD], &found[OLD]);
    }
    for (size_t i = newer; i < trend->count && found[NEW].count < least_runs; i++) {
        may_have_drifted[NEW] |=
            add_side(judging, trend, trend->items[i].version, &pairing.sides[NEW], &found[NEW]);
    }
    struct verdict_row *row = family_add(judging->arena, &pairing, found, NULL, family);
    row->point = trend->point;
    row->may_have_drifted[OLD] = may_have_drifted[OLD];
    row->may_have_drifted[NEW] = may_have_drifted[NEW];
    return family->rows.count - 1;
}

static bool was_run_once(const struct judging *judging, const struct version_value *value)
{
    return judging->versions->items[value->version].merged.repeat_count < 2;
}

/* Gives the overall trend, whose row is among `wholes`, or is NO_ROW. */
static struct pending add_rows(struct judging *judging, struct trend *trend, struct family *wholes)
{
    size_t first = NO_ROW;
    size_t last = NO_ROW;
    for (size_t i = 0; i < trend->count; i++) {
        struct version_value *value = &trend->items[i];
        if (last != NO_ROW) {
            bool lacks_repeats =
                was_run_once(judging, value) || was_run_once(judging, &trend->items[last]);
            value->since = trend->items[last].version;
            size_t row = add_row(judging, trend, last, i, 1, &judging->steps);
            *ARENA_APPEND(judging->arena, &judging->pending) = (struct pending){
                &trend->items[last], value, row,
                lacks_repeats ? add_row(judging, trend, last, i, POOLED_RUNS, &judging->steps)
                              : NO_ROW};
        }
        first = first == NO_ROW && is_answer(value) ? i : first;
        last = is_answer(value) ? i : last;
    }
    if (first == last) {
        return (struct pending){.row = NO_ROW};
    }
    return (struct pending){&trend->items[first], &trend->items[last],
                            add_row(judging, trend, first, last, 1, wholes), NO_ROW};
}

static const struct verdict_row *choose_step(const struct verdict_row *rows,
                                             const struct pending *pending)
{
    const struct verdict_row *own = &rows[pending->row];
    const struct verdict_row *pooled =
        pending->pooled_row == NO_ROW ? NULL : &rows[pending->pooled_row];
    bool pooled_tells = pooled && own->more_runs_would_tell && verdict_has_moved(pooled->verdict) &&
                        isfinite(pooled->percent.low) &&
                        own->percent.value / pooled->percent.value >= LEAST_SHARE_OF_STEP;
    return pooled_tells ? pooled : own;
}

/* A verdict rests on geometric means, and at times on further versions' runs too. But a history
 * shows two versions' medians, so the change that it gives must be the one between those. The
 * test's interval is widened to hold that change, where it doesn't already. */
static const struct verdict_row *as_shown(struct arena *arena, const struct verdict_row *judged,
                                          const struct pending *pending)
{
    struct verdict_row *row = arena_alloc(arena, 1, sizeof(*row));
    *row = *judged;
    row->sides[OLD] = pending->earlier->merged;
    row->sides[NEW] = pending->value->merged;
    double percent = 100 * (row->sides[NEW].value.value / row->sides[OLD].value.value - 1);
    if (isnan(row->percent.value) || !isfinite(percent) ||
        !status_has_value(row->sides[OLD].status) || !status_has_value(row->sides[NEW].status)) {
        row->percent = estimate_none();
    } else {
        row->percent.value = percent;
        row->percent = estimate_reaching(row->percent, estimate_exact(percent));
    }
    return row;
}

static void add_trend(struct arena *arena, struct trend trend, struct history *history)
{
    const struct version_list *versions = history->versions;
    for (size_t v = 0; v < versions->count; v++) {
        struct version_value value = {.version = v};
        if (find_in(&versions->items[v].merged, &trend, &value.merged)) {
            *ARENA_APPEND(arena, &trend) = value;
        }
    }
    if (trend.count > 0) {
        *ARENA_APPEND(arena, history) = trend;
    }
}

static void add_trends(struct arena *arena, const struct text_list *only, struct history *history)
{
    struct saved_runs merged = {0};
    for (size_t v = 0; v < history->versions->count; v++) {
        *ARENA_APPEND(arena, &merged) = history->versions->items[v].merged;
    }
    struct findings all = saved_runs_findings(arena, &merged);
    for (const struct finding *kind = all.items; kind < all.items + all.count; kind++) {
        if (selection_has_finding(only, kind->probe, kind->name)) {
            add_trend(arena, (struct trend){kind->probe, .name = kind->name}, history);
        }
    }
    for (size_t p = 0; only->count > 0 && p < probe_count; p++) {
        struct curves places = selection_points(arena, only, &merged, p);
        for (const struct curve_point *place = places.items; place < places.items + places.count;
             place++) {
            add_trend(arena,
                      (struct trend){probes[p]->id, point_key(arena, place->series, place->x),
                                     .point = place},
                      history);
        }
    }
}

static const bool *find_drift(struct arena *arena, const struct version_list *versions)
{
    bool *is_likely = arena_alloc(arena, versions->count * probe_count, sizeof(*is_likely));
    for (size_t v = 0; v < versions->count; v++) {
        struct saved_runs one = {.items = &versions->items[v].merged, .count = 1};
        for (size_t p = 0; p < probe_count; p++) {
            is_likely[v * probe_count + p] = drift_is_likely(&one, probes[p]->id);
        }
    }
    return is_likely;
}

static struct history history_of(struct arena *arena, const struct version_list *versions,
                                 const struct compare_scope *scope)
{
    struct history history = {.versions = versions};
    struct judging judging = {arena, versions, .may_have_drifted = find_drift(arena, versions)};
    struct family wholes = {0};
    add_trends(arena, &scope->only, &history);
    struct pending *overall = arena_alloc(arena, history.count + 1, sizeof(*overall));
    for (size_t t = 0; t < history.count; t++) {
        overall[t] = add_rows(&judging, &history.items[t], &wholes);
    }
    family_judge(&judging.steps, scope->threshold_percent);
    family_judge(&wholes, scope->threshold_percent);
    for (size_t i = 0; i < judging.pending.count; i++) {
        const struct pending *pending = &judging.pending.items[i];
        pending->value->step =
            as_shown(arena, choose_step(judging.steps.rows.items, pending), pending);
    }
    for (size_t t = 0; t < history.count; t++) {
        history.items[t].overall =
            overall[t].row == NO_ROW
                ? NULL
                : as_shown(arena, &wholes.rows.items[overall[t].row], &overall[t]);
    }
    return history;
}

struct histories histories_of(struct arena *arena, const struct saved_runs *runs,
                              const struct compare_scope *scope)
{
    struct histories histories = {0};
    struct version_lists lists = version_lists_of(arena, runs);
    for (size_t i = 0; i < lists.count; i++) {
        struct history history = history_of(arena, &lists.items[i], scope);
        if (history.count > 0) {
            *ARENA_APPEND(arena, &histories) = history;
        }
    }
    return histories;
}
