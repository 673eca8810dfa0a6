#include "analysis/compare.h"

#include "results/point_name.h"
#include "results/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Sizes and knees are read off a sweep, and can land a step or two away in a like run. */
#define COARSE_FACTOR 2.1

/* What the runs of one side say of one finding or point. */
struct tally {
    struct finding typical;
    size_t statuses[STATUS_FAILED + 1];
    struct estimates values;
    double least;
    double most;
    bool mixed_units;
    bool is_busy; /* all of its values were measured while the machine was busy */
};

/* Each row has the change with the same index. All are judged together, to limit false alarms. */
struct family {
    struct compared_list rows;
    struct {
        struct change *items;
        size_t count;
    } changes;
};

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"broken",       "fixed",   "worse", "better", "changed",
                                        "incomparable", "unclear", "same",  "missing"};
    return names[verdict];
}

/* Figures that can be 0 are raised by this much, so that their ratio follows their difference. */
static double offset_for(const char *unit)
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
    tally->statuses[finding->status]++;
    if (!has_value) {
        return;
    }
    struct estimate value = finding->value;
    tally->is_busy = finding->is_busy;
    tally->mixed_units |= !text_is_any_case(finding->unit, tally->typical.unit);
    tally->least = tally->values.count ? fmin(tally->least, value.value) : value.value;
    tally->most = fmax(tally->most, value.value);
    if (finding->status == STATUS_NOISY && isnan(value.low + value.high)) {
        value = (struct estimate){value.value, 0, INFINITY};
    }
    double offset = offset_for(finding->unit);
    *ARENA_APPEND(arena, &tally->values) = (struct estimate){
        value.value + offset, (value.low < 0 ? 0 : value.low) + offset, value.high + offset};
}

static void settle(struct compared *row, enum verdict verdict, const char *note)
{
    row->verdict = verdict;
    row->note = note;
}

/* Gives true where the statuses alone settle the verdict, and false where the values must. */
static bool judge_statuses(struct arena *arena, const struct tally *tallies,
                           const char *const *failures, struct compared *row)
{
    const struct tally *old = &tallies[OLD];
    const struct tally *new = &tallies[NEW];
    if (!old->statuses[STATUS_FAILED] != !new->statuses[STATUS_FAILED]) {
        int side = new->statuses[STATUS_FAILED] ? NEW : OLD;
        size_t others = tallies[side].values.count;
        settle(row, side == NEW ? VERDICT_BROKEN : VERDICT_FIXED,
               others ? text_format(arena, "it failed in %zu of the runs: %s",
                                    tallies[side].statuses[STATUS_FAILED], failures[side])
                      : failures[side]);
    } else if (!old->values.count && !new->values.count) {
        bool alike = old->typical.status == new->typical.status;
        bool is_absent = finding_is_absent(&old->typical) && finding_is_absent(&new->typical);
        settle(row, VERDICT_SAME,
               is_absent ? "neither side has such a thing"
               : alike   ? text_format(arena, "the status is %s on both sides",
                                       status_name(old->typical.status))
                         : "neither side has a value");
    } else if (!old->values.count || !new->values.count) {
        const struct finding *lacking = old->values.count ? &new->typical : &old->typical;
        enum verdict lost = old->values.count ? VERDICT_BROKEN : VERDICT_FIXED;
        enum verdict otherwise = finding_is_absent(lacking) ? VERDICT_CHANGED : VERDICT_UNCLEAR;
        settle(row, lacking->status == STATUS_UNSUPPORTED ? lost : otherwise, lacking->note);
    } else {
        return false;
    }
    return true;
}

static void judge_structure(const struct tally *tallies, struct compared *row)
{
    const struct tally *old = &tallies[OLD];
    const struct tally *new = &tallies[NEW];
    double factor = unit_find(old->typical.unit)->precision == UNIT_COARSE ? COARSE_FACTOR : 1;
    if (old->least > factor * new->most || new->least > factor * old->most) {
        settle(row, VERDICT_CHANGED, "");
    } else if (fmin(old->least, new->least) == fmax(old->most, new->most)) {
        settle(row, VERDICT_SAME, "");
    } else {
        settle(row, VERDICT_UNCLEAR,
               factor > 1 ? "the difference is too small for this probe's steps to resolve"
                          : "the runs of one side disagree with each other");
    }
}

static bool revisions_differ(struct arena *arena, const struct pairing *pairing, const char *probe)
{
    const char *key = text_format(arena, "revision.%s", probe);
    const char *old = pairing_values(arena, &pairing->sides[OLD], key);
    const char *new = pairing_values(arena, &pairing->sides[NEW], key);
    return strchr(old, '|') || strchr(new, '|') || (*old && *new && !text_is(old, new));
}

static double median_of(struct arena *arena, const struct tally *tally)
{
    double *values = arena_alloc(arena, tally->values.count, sizeof(*values));
    for (size_t i = 0; i < tally->values.count; i++) {
        values[i] = tally->values.items[i].value - offset_for(tally->typical.unit);
    }
    return stats_median(values, tally->values.count);
}

/* As where a folder is compared with its own report. Statistics would take the two for independent
 * runs, and could not tell. */
static bool is_one_measurement(const struct pairing *pairing, const struct tally *tallies)
{
    return pairing->is_of_same_runs && tallies[OLD].values.count == tallies[NEW].values.count &&
           tallies[OLD].least == tallies[NEW].least && tallies[OLD].most == tallies[NEW].most;
}

/* `found` holds each side's findings of one name. */
static void add_row(struct arena *arena, const struct pairing *pairing,
                    const struct findings *found, struct family *family)
{
    if (!found[OLD].count && !found[NEW].count) {
        return;
    }
    struct tally tallies[2] = {0};
    const char *failures[2] = {"", ""};
    const struct finding *any = found[found[OLD].count ? OLD : NEW].items;
    struct compared *row = ARENA_APPEND(arena, &family->rows);
    struct change *change = ARENA_APPEND(arena, &family->changes);
    *row = (struct compared){any->probe, any->name, .percent = estimate_none(), .note = ""};
    *change = (struct change){0};
    for (int side = OLD; side <= NEW; side++) {
        struct findings counted = findings_that_count(arena, &found[side]);
        for (size_t i = 0; i < counted.count; i++) {
            count_in(arena, &tallies[side], &counted.items[i]);
        }
        for (size_t i = 0; i < found[side].count; i++) {
            failures[side] = found[side].items[i].status == STATUS_FAILED
                                 ? found[side].items[i].note
                                 : failures[side];
        }
        row->sides[side] = tallies[side].typical;
        row->sides[side].value =
            estimate_exact(tallies[side].values.count ? median_of(arena, &tallies[side]) : NAN);
    }
    const char *unit = row->sides[OLD].unit;
    if (!found[OLD].count || !found[NEW].count) {
        settle(row, VERDICT_MISSING,
               found[OLD].count ? "only the old side has it" : "only the new side has it");
    } else if (revisions_differ(arena, pairing, row->probe)) {
        settle(row, VERDICT_INCOMPARABLE, "the two sides ran different revisions of the probe");
    } else if (judge_statuses(arena, tallies, failures, row)) {
        return;
    } else if (tallies[OLD].mixed_units || tallies[NEW].mixed_units ||
               !text_is_any_case(unit, row->sides[NEW].unit)) {
        settle(row, VERDICT_INCOMPARABLE, "the runs give it in different units");
    } else if (is_one_measurement(pairing, tallies)) {
        settle(row, VERDICT_SAME, "both sides hold the very same measurement");
        row->percent.value = 0;
    } else if (tallies[OLD].is_busy || tallies[NEW].is_busy) {
        settle(row, VERDICT_UNCLEAR,
               text_format(arena, "the machine was busy during the %s run",
                           tallies[NEW].is_busy ? "new" : "old"));
        row->more_runs_would_tell = true;
    } else if (unit_find(unit)->precision != UNIT_CONTINUOUS) {
        judge_structure(tallies, row);
        row->percent.value = 100 * (row->sides[NEW].value.value / row->sides[OLD].value.value - 1);
    } else if (fmin(tallies[OLD].least, tallies[NEW].least) + offset_for(unit) <= 0) {
        settle(row, VERDICT_UNCLEAR,
               "one value is 0, so the change can't be given as a percentage");
    } else {
        change->sides[OLD] = tallies[OLD].values;
        change->sides[NEW] = tallies[NEW].values;
        change->offset = offset_for(unit);
    }
}

static enum verdict verdict_for(enum direction direction, const struct finding *finding)
{
    if (direction == DIRECTION_UNCLEAR || direction == DIRECTION_LEVEL) {
        return direction == DIRECTION_LEVEL ? VERDICT_SAME : VERDICT_UNCLEAR;
    }
    const struct finding_kind *kind = probe_finding_kind(finding);
    enum unit_direction better = unit_find(finding->unit)->direction;
    if (better == UNIT_NEUTRAL || (kind && kind->is_neutral)) {
        return VERDICT_CHANGED;
    }
    return (better == UNIT_MORE_IS_BETTER) == (direction == DIRECTION_UP) ? VERDICT_BETTER
                                                                          : VERDICT_WORSE;
}

static void apply(const struct change *change, struct compared *row)
{
    double offset = change->offset;
    double old = fmax(0, change->centres[OLD] - offset);
    struct estimate new = estimate_scaled(change->ratio, change->centres[OLD]);
    row->sides[OLD].value = estimate_exact(old < 1e-9 * offset ? 0 : old);
    row->sides[NEW].value =
        estimate_exact(new.value - offset < 1e-9 * offset ? 0 : new.value - offset);
    if (row->sides[OLD].value.value > 0) {
        row->percent = estimate_scaled(
            estimate_difference(new, estimate_exact(change->centres[OLD])), 100 / old);
    }
    row->verdict = verdict_for(change->direction, &row->sides[OLD]);
    row->more_runs_would_tell = row->verdict == VERDICT_UNCLEAR;
}

static int compare_rows(const void *left, const void *right)
{
    const struct compared *rows[] = {left, right};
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

static struct compared_list judge(struct family *family)
{
    changes_judge(family->changes.items, family->changes.count);
    for (size_t i = 0; i < family->changes.count; i++) {
        if (family->changes.items[i].sides[OLD].count > 0) {
            apply(&family->changes.items[i], &family->rows.items[i]);
        }
    }
    if (family->rows.count > 1) {
        qsort(family->rows.items, family->rows.count, sizeof(*family->rows.items), compare_rows);
    }
    return family->rows;
}

/* Each run's point at that place, as a finding. */
static struct findings points_at(struct arena *arena, const struct saved_runs *runs, size_t probe,
                                 const struct curve_point *place)
{
    struct findings found = {0};
    const char *name = point_name(arena, place->series, place->x, place->x_unit);
    for (size_t r = 0; r < runs->count; r++) {
        const struct curve_point *point = curves_find(&runs->items[r].curves[probe], place);
        if (point) {
            *ARENA_APPEND(arena, &found) = (struct finding){probes[probe]->id,
                                                            name,
                                                            point->y,
                                                            point->y_unit,
                                                            point->status,
                                                            .note = point->note,
                                                            .is_busy = point->is_busy};
        }
    }
    return found;
}

struct compared_list compare_points(struct arena *arena, const struct pairing *pairing)
{
    struct family family = {0};
    const struct saved_runs *old = &pairing->sides[OLD];
    for (size_t p = 0; p < probe_count; p++) {
        const struct curves *places = NULL;
        for (size_t r = 0; r < old->count; r++) {
            places = !places || old->items[r].curves[p].count > places->count
                         ? &old->items[r].curves[p]
                         : places;
        }
        for (size_t i = 0; places && i < places->count; i++) {
            const struct findings found[] = {
                points_at(arena, old, p, &places->items[i]),
                points_at(arena, &pairing->sides[NEW], p, &places->items[i])};
            if (*places->items[i].series) {
                add_row(arena, pairing, found, &family);
            }
        }
    }
    struct compared_list moved = judge(&family);
    while (moved.count > 0 && moved.items[moved.count - 1].verdict > VERDICT_CHANGED) {
        moved.count--;
    }
    return moved;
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
                              struct family *family)
{
    struct compared row = {probes[probe]->id, "failed_points", .percent = estimate_none()};
    for (int side = OLD; side <= NEW; side++) {
        double most = 0;
        for (size_t r = 0; r < pairing->sides[side].count; r++) {
            const struct curves *curves = &pairing->sides[side].items[r].curves[probe];
            double failed = 0;
            for (size_t i = 0; i < curves->count; i++) {
                const struct curve_point *point = &curves->items[i];
                if (point->status == STATUS_FAILED &&
                    always_ran(&pairing->sides[!side], probe, point)) {
                    const char *name = point_name(arena, point->series, point->x, point->x_unit);
                    settle(&row, side == NEW ? VERDICT_BROKEN : VERDICT_FIXED,
                           text_format(arena, "the point %s failed: %s", name, point->note));
                }
                failed += point->status == STATUS_FAILED;
            }
            most = fmax(most, failed);
        }
        row.sides[side] =
            (struct finding){row.probe, row.name, estimate_exact(most), "points", .note = ""};
    }
    if (row.note && !revisions_differ(arena, pairing, row.probe)) {
        *ARENA_APPEND(arena, &family->rows) = row;
        *ARENA_APPEND(arena, &family->changes) = (struct change){0};
    }
}

struct compared_list compare_findings(struct arena *arena, const struct pairing *pairing)
{
    struct saved_runs both = {0};
    struct family family = {0};
    for (int side = OLD; side <= NEW; side++) {
        for (size_t r = 0; r < pairing->sides[side].count; r++) {
            *ARENA_APPEND(arena, &both) = pairing->sides[side].items[r];
        }
    }
    struct findings all = saved_runs_findings(arena, &both);
    for (size_t i = 0; i < all.count; i++) {
        struct findings found[2] = {0};
        for (size_t r = 0; r < both.count; r++) {
            const struct finding *finding =
                findings_find(&both.items[r].findings, all.items[i].probe, all.items[i].name);
            if (finding) {
                *ARENA_APPEND(arena, &found[r >= pairing->sides[OLD].count]) = *finding;
            }
        }
        add_row(arena, pairing, found, &family);
    }
    for (size_t p = 0; p < probe_count; p++) {
        add_failed_points(arena, pairing, p, &family);
    }
    return judge(&family);
}
