#include "compare/verdict.h"

#include "compare/drift.h"
#include "compare/tally.h"
#include "results/units.h"

#include <math.h>

/* Sizes and knees are read off a sweep, and can land a step or two away in a like run. */
#define COARSE_FACTOR 2.1

/* A size is searched for between those steps, so a half or a double is no such accident. */
#define SIZE_FACTOR 1.9

/* A point that trails the others by less may only have missed a small gain that they share. */
#define LEAST_LONE_PERCENT 5

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"broken",       "fixed",   "worse", "better", "changed",
                                        "incomparable", "unclear", "same",  "missing"};
    return names[verdict];
}

bool verdict_has_moved(enum verdict verdict)
{
    return verdict <= VERDICT_CHANGED;
}

static void set_verdict(struct verdict_row *row, enum verdict verdict, const char *note)
{
    row->verdict = verdict;
    row->note = note;
    row->is_judged |= verdict_has_moved(verdict);
    if (verdict == VERDICT_WORSE || verdict == VERDICT_BROKEN) {
        row->regression = REGRESSION_FOUND;
    } else if (verdict == VERDICT_MISSING || !status_has_value(row->sides[OLD].status)) {
        row->regression = REGRESSION_NOT_APPLICABLE;
    } else {
        bool is_open = verdict == VERDICT_UNCLEAR || verdict == VERDICT_INCOMPARABLE;
        row->regression = is_open ? REGRESSION_POSSIBLE : REGRESSION_RULED_OUT;
    }
}

/* Two inconclusive results may hide any difference. To find no such thing is an answer, though. */
static void judge_without_values(struct arena *arena, const struct finding *old,
                                 const struct finding *new, struct verdict_row *row)
{
    if (finding_is_absent(old) && finding_is_absent(new)) {
        set_verdict(row, VERDICT_SAME, "neither side has such a thing");
    } else if (old->status != new->status || old->status == STATUS_INCONCLUSIVE) {
        set_verdict(row, VERDICT_UNCLEAR, "neither side has a value to compare");
    } else {
        set_verdict(row, VERDICT_SAME,
                    text_format(arena, "the status is %s on both sides", status_name(old->status)));
    }
}

/* Gives true where the statuses alone settle the verdict, and false where the values must. */
static bool judge_statuses(struct arena *arena, const struct tally *tallies,
                           struct verdict_row *row)
{
    const struct tally *old = &tallies[OLD];
    const struct tally *new = &tallies[NEW];
    bool new_has_answer = new->values.count || finding_is_absent(&new->typical);
    if (tally_has_broken(old, new)) {
        set_verdict(row, VERDICT_BROKEN,
                    new->values.count ? text_format(arena, "it failed in %zu of the runs: %s",
                                                    new->failures, new->failure)
                                      : new->failure);
    } else if (old->failures && !old->values.count && new_has_answer) {
        set_verdict(row, new->failures ? VERDICT_UNCLEAR : VERDICT_FIXED, old->failure);
    } else if (!old->values.count && !new->values.count) {
        judge_without_values(arena, &old->typical, &new->typical, row);
    } else if (!old->values.count || !new->values.count) {
        const struct finding *lacking = old->values.count ? &new->typical : &old->typical;
        enum verdict lost = old->values.count ? VERDICT_BROKEN : VERDICT_FIXED;
        enum verdict otherwise = finding_is_absent(lacking) ? VERDICT_CHANGED : VERDICT_UNCLEAR;
        set_verdict(row, lacking->status == STATUS_UNSUPPORTED ? lost : otherwise, lacking->note);
    } else {
        return false;
    }
    return true;
}

static bool is_clearly_above(const struct tally *upper, const struct tally *lower, double factor)
{
    const struct finding_kind *kind = probe_finding_kind(&upper->typical);
    bool is_size = kind && text_has_word("B instructions", kind->unit);
    return !lower->lower_bounds && (upper->least > factor * lower->most ||
                                    (is_size && upper->least > SIZE_FACTOR * lower->most &&
                                     upper->lowest_reach > lower->highest_reach));
}

static void judge_structure(const struct tally *tallies, struct verdict_row *row)
{
    const struct tally *old = &tallies[OLD];
    const struct tally *new = &tallies[NEW];
    double factor = probe_finding_precision(&old->typical) == PRECISION_COARSE ? COARSE_FACTOR : 1;
    if (is_clearly_above(old, new, factor) || is_clearly_above(new, old, factor)) {
        set_verdict(row, VERDICT_CHANGED, "");
    } else if (fmin(old->least, new->least) == fmax(old->most, new->most)) {
        set_verdict(row, VERDICT_SAME, "");
    } else {
        set_verdict(row, VERDICT_UNCLEAR,
                    old->lower_bounds || new->lower_bounds ? "a value is only a lower bound"
                    : factor > 1 ? "the difference is too small for this probe's steps to resolve"
                                 : "the runs of one side disagree with each other");
        row->regression = REGRESSION_NOT_APPLICABLE; /* a structural answer is never worse */
    }
}

/* As where a folder is compared with its own report. Statistics would take the two for independent
 * runs, and could not tell. */
static bool is_one_measurement(const struct pairing *pairing, const struct tally *tallies)
{
    return pairing->is_of_same_runs && tallies[OLD].values.count == tallies[NEW].values.count &&
           tallies[OLD].least == tallies[NEW].least && tallies[OLD].most == tallies[NEW].most;
}

/* Settles the row, or else fills in the change that its values are to be judged by. */
static void judge_tallies(struct arena *arena, const struct pairing *pairing,
                          const struct tally *tallies, struct verdict_row *row,
                          struct change *change)
{
    const char *unit = row->sides[OLD].unit;
    if (tallies[OLD].mixed_units || tallies[NEW].mixed_units ||
        !text_is_any_case(unit, row->sides[NEW].unit)) {
        set_verdict(row, VERDICT_INCOMPARABLE, "the runs give it in different units");
    } else if (is_one_measurement(pairing, tallies)) {
        set_verdict(row, VERDICT_SAME, "both sides hold the very same measurement");
        row->percent.value = 0;
        row->is_judged = true;
    } else if (tallies[OLD].is_busy || tallies[NEW].is_busy) {
        set_verdict(row, VERDICT_UNCLEAR,
                    text_format(arena, "the machine was busy during the %s run",
                                tallies[NEW].is_busy ? "new" : "old"));
        row->more_runs_would_tell = true;
    } else if (probe_finding_precision(&row->sides[OLD]) != PRECISION_CONTINUOUS) {
        judge_structure(tallies, row);
        row->is_judged = true;
        row->percent.value = 100 * (row->sides[NEW].value.value / row->sides[OLD].value.value - 1);
    } else if (fmin(tallies[OLD].least, tallies[NEW].least) + tally_offset(unit) <= 0) {
        set_verdict(row, VERDICT_UNCLEAR,
                    "one value is 0, so the change can't be given as a percentage");
    } else {
        change->sides[OLD] = tallies[OLD].values;
        change->sides[NEW] = tallies[NEW].values;
        change->offset = tally_offset(unit);
        row->is_judged = true;
    }
}

/* Where the old side failed at times too, the values of the other runs are judged. */
static void note_failures(struct arena *arena, const struct tally *tallies, struct verdict_row *row)
{
    const struct tally *old = &tallies[OLD];
    const struct tally *new = &tallies[NEW];
    if (old->failures) {
        row->note =
            text_join(arena, row->note, "; ",
                      text_format(arena, "it failed in %zu of %zu old runs and %zu of %zu new runs",
                                  old->failures, old->runs, new->failures, new->runs));
        row->fails_more_often = new->failures * old->runs > old->failures *new->runs;
    }
}

void family_add_judged(struct arena *arena, struct verdict_row row, struct family *family)
{
    set_verdict(&row, row.verdict, row.note);
    *ARENA_APPEND(arena, &family->rows) = row;
    *ARENA_APPEND(arena, &family->changes) = (struct change){0};
}

struct verdict_row *family_add(struct arena *arena, const struct pairing *pairing,
                               const struct findings *found, const struct findings *in_pairs,
                               struct family *family)
{
    struct tally tallies[2] = {tally_of(arena, &found[OLD]), tally_of(arena, &found[NEW])};
    const struct finding *any = found[found[OLD].count ? OLD : NEW].items;
    struct verdict_row *row = ARENA_APPEND(arena, &family->rows);
    struct change *change = ARENA_APPEND(arena, &family->changes);
    *row = (struct verdict_row){any->probe, any->name, .percent = estimate_none(), .note = ""};
    *change = (struct change){0};
    row->sides[OLD] = tallies[OLD].typical;
    row->sides[NEW] = tallies[NEW].typical;
    if (!found[OLD].count || !found[NEW].count) {
        set_verdict(row, VERDICT_MISSING,
                    found[OLD].count ? "only the old side has it" : "only the new side has it");
    } else if (pairing_revisions_differ(arena, pairing, row->probe)) {
        set_verdict(row, VERDICT_INCOMPARABLE,
                    "the two sides ran different revisions of the probe");
    } else if (pairing->is_of_same_runs && tallies[OLD].typical.status == STATUS_INCONCLUSIVE &&
               tallies[NEW].typical.status == STATUS_INCONCLUSIVE) {
        set_verdict(row, VERDICT_SAME, "both sides are copies of one run, which has no value");
    } else if (!judge_statuses(arena, tallies, row)) {
        change->is_paired = pairing->took_turns && in_pairs[OLD].count > 0 &&
                            probe_finding_precision(&row->sides[OLD]) == PRECISION_CONTINUOUS;
        struct tally judged[2] = {tallies[OLD], tallies[NEW]};
        for (int side = OLD; side <= NEW && change->is_paired; side++) {
            judged[side] = tally_of(arena, &in_pairs[side]);
        }
        judge_tallies(arena, pairing, judged, row, change);
        note_failures(arena, tallies, row);
    }
    return row;
}

/* A task in a timeline is as long as its run chose to make it, so its times are no speed. */
static enum unit_direction better_way(const struct verdict_row *row)
{
    const struct finding_kind *kind = probe_finding_kind(&row->sides[OLD]);
    bool is_neutral = row->point ? text_is(row->point->x_unit, "task") : kind && kind->is_neutral;
    return is_neutral ? UNIT_NEUTRAL : unit_find(row->sides[OLD].unit)->direction;
}

static enum verdict verdict_for(enum direction direction, enum unit_direction better)
{
    if (direction == DIRECTION_UNCLEAR || direction == DIRECTION_LEVEL) {
        return direction == DIRECTION_LEVEL ? VERDICT_SAME : VERDICT_UNCLEAR;
    }
    if (better == UNIT_NEUTRAL) {
        return VERDICT_CHANGED;
    }
    return (better == UNIT_MORE_IS_BETTER) == (direction == DIRECTION_UP) ? VERDICT_BETTER
                                                                          : VERDICT_WORSE;
}

static void apply(const struct change *change, struct verdict_row *row)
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
    enum unit_direction better = better_way(row);
    set_verdict(row, verdict_for(change->direction, better), row->note);
    if ((row->verdict == VERDICT_WORSE || row->verdict == VERDICT_BETTER) &&
        row->may_have_drifted[row->verdict == VERDICT_WORSE ? NEW : OLD] &&
        fabs(row->percent.value) < DRIFT_UNSEEN_PERCENT) {
        set_verdict(row, VERDICT_UNCLEAR,
                    "the slower side is noisy, so its machine may have slowed it");
    }
    row->more_runs_would_tell = row->verdict == VERDICT_UNCLEAR;
    row->is_borderline = !row->more_runs_would_tell && !change->is_settled;

    /* However unclear a figure is, it hides no regression if it can't have got worse. */
    if (row->verdict == VERDICT_UNCLEAR && better == UNIT_NEUTRAL) {
        row->regression = REGRESSION_NOT_APPLICABLE;
    } else if (row->verdict == VERDICT_UNCLEAR &&
               change->is_bounded[better == UNIT_MORE_IS_BETTER ? FALL : RISE]) {
        row->regression = REGRESSION_RULED_OUT;
    }
}

void family_judge(struct family *family, double threshold_percent)
{
    significance_test(family->changes.items, family->changes.count, threshold_percent);
    for (size_t i = 0; i < family->changes.count; i++) {
        if (family->changes.items[i].sides[OLD].count > 0) {
            apply(&family->changes.items[i], &family->rows.items[i]);
        }
    }
}

static size_t values_in(const struct change *change)
{
    return change->sides[OLD].count + change->sides[NEW].count;
}

void family_resolve_without_drift(struct arena *arena, struct family *family,
                                  const struct family *without_stalls,
                                  const struct family *without_drift, double threshold_percent)
{
    for (size_t i = 0; i < family->rows.count; i++) {
        struct verdict_row *row = &family->rows.items[i];
        const struct verdict_row *own = &without_stalls->rows.items[i];
        const struct verdict_row *other = &without_drift->rows.items[i];
        enum direction direction = without_drift->changes.items[i].direction;
        if (row->more_runs_would_tell && direction >= DIRECTION_UP &&
            isfinite(other->percent.low) && own->percent.value * other->percent.value > 0 &&
            fmin(fabs(own->percent.value), fabs(other->percent.value)) >
                fmax(threshold_percent, LEAST_LONE_PERCENT)) {
            const char *note = text_format(arena, "it is %+.1f%% against the probe's other points",
                                           other->percent.value);
            if (values_in(&without_stalls->changes.items[i]) <
                values_in(&family->changes.items[i])) {
                *row = *own;
                note = text_join(arena, note, "; ", "its figures leave out runs that stalled");
            }
            set_verdict(row, verdict_for(direction, better_way(row)), note);
            row->more_runs_would_tell = false;
        }
    }
}
