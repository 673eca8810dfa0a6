#include "reduce/derive.h"

#include "results/next_run.h"
#include "results/units.h"

#include <math.h>

/* A clock that is less sure than this is not used for other figures. */
#define MAX_CLOCK_SPREAD 0.1

/* A size is read off a sweep whose finest steps are an eighth or a seventh. It is `ok` only where
 * its interval spans at most two of those, which is about 13% on each side. */
#define MAX_COARSE_WIDTH 1.3

/* The state of the points that a finding rests on. */
struct support {
    size_t points;
    size_t with_value;
    size_t failed;
    size_t unsteady;  /* noisy, or inconclusive in spite of its samples */
    size_t cut_short; /* stopped before it had enough samples */
    bool is_quoted;   /* the finding already gives one of these points' status and reason */
    const struct curve_point *worst;
};

static struct support find_support(const struct finding_kind *kind, const struct curves *curves,
                                   const struct finding *finding)
{
    struct support support = {0};
    for (size_t i = 0; i < curves->count; i++) {
        const struct curve_point *point = &curves->items[i];
        if (*point->series && !text_has_word(kind->series, point->series)) {
            continue;
        }
        support.points++;
        support.with_value += status_has_value(point->status);
        support.failed += point->status == STATUS_FAILED;
        support.cut_short += point->has_too_few_samples;
        support.unsteady += !point->has_too_few_samples &&
                            (point->status == STATUS_NOISY || point->status == STATUS_INCONCLUSIVE);
        support.is_quoted |=
            point->status == finding->status && text_is(point->note, finding->note);
        if (!support.worst || point->status > support.worst->status) {
            support.worst = point;
        }
    }
    return support;
}

/* Where the inference gives no reason, the state of the points does. */
static const char *reason_for(const struct finding *finding, const struct support *support)
{
    if (finding->status != STATUS_INCONCLUSIVE) {
        return status_name(finding->status);
    }
    if (support->cut_short) {
        return REASON_NOT_RUN;
    }
    if (*finding->reason) {
        return finding->reason;
    }
    if (support->unsteady) {
        return REASON_NOISE;
    }
    return support->with_value && *finding->note ? REASON_NO_FIT : REASON_NOT_RUN;
}

/* Other work only ever slows a device, and by an amount that the samples can't tell. */
static void open_interval(struct finding *finding)
{
    const struct unit *unit = unit_find(finding->unit);
    if (unit->direction == UNIT_MORE_IS_BETTER && unit->full_scale == 0) {
        finding->value.high = NAN;
    } else if (unit->direction == UNIT_LESS_IS_BETTER) {
        finding->value.low = NAN;
    }
}

static void doubt_wide_interval(struct arena *arena, const struct finding_kind *kind,
                                struct finding *finding)
{
    if (kind->precision == PRECISION_COARSE && finding->status == STATUS_OK &&
        finding->value.high > MAX_COARSE_WIDTH * finding->value.low) {
        finding->status = STATUS_NOISY;
        finding->note = text_join(arena, finding->note, "; ",
                                  "the curve places this only roughly, so go by the interval");
    }
}

/* A run that was stopped early hasn't seen how far such a figure strays. */
static void doubt_single_visit(struct arena *arena, const struct curves *curves,
                               struct finding *finding)
{
    const struct point_place *basis = finding->basis;
    const struct curve_point *point =
        basis->series ? curves_at(curves, basis->series, basis->x) : NULL;
    bool is_doubted = finding->status == STATUS_OK && point && point->next_run.value > 0;
    for (size_t i = 0; is_doubted && i < curves->count; i++) {
        is_doubted = !curves_was_revisited(&curves->items[i]);
    }
    if (is_doubted) {
        finding->status = STATUS_NOISY;
        finding->note = text_join(arena, finding->note, "; ",
                                  "it was measured at only one moment, so the next run may fall "
                                  "outside its interval");
    }
}

/* An inference sees only that points are missing, so the reason is taken from those points here. */
static void explain(struct arena *arena, const struct finding_kind *kind,
                    const struct curves *curves, struct finding *finding)
{
    struct support support = find_support(kind, curves, finding);
    if (status_has_value(finding->status)) {
        if (support.failed) {
            finding->note =
                text_join(arena, finding->note, "; ",
                          text_format(arena, "%zu of the %zu points behind this figure failed",
                                      support.failed, support.points));
        }
        if (finding->is_busy) {
            open_interval(finding);
        }
        return;
    }
    bool unexplained = !*finding->note || (support.with_value == 0 && !support.is_quoted);
    if (support.worst && !status_has_value(support.worst->status) &&
        (support.failed || unexplained)) {
        finding_withhold(finding, support.worst->status, support.worst->note);
    } else if (unexplained && finding->status != STATUS_UNSUPPORTED) {
        finding_decline(finding, REASON_NOT_RUN,
                        text_format(arena,
                                    "it needs points that were not measured, in the series %s",
                                    text_replace(arena, kind->series, " ", ", ")));
    }
    finding->reason = reason_for(finding, &support);
}

/* The points that can't run are recorded first, so they may be all that an interrupted probe has.
 */
void derive_allow_for_interruption(const struct properties *run, struct finding *finding)
{
    if (finding->status == STATUS_UNSUPPORTED && properties_cut_off(run, finding->probe)) {
        finding_decline(finding, REASON_NOT_RUN, "the run was stopped during this probe");
    }
}

bool derive_gives_scale(const struct probe *probe)
{
    bool gives = false;
    for (size_t i = 0; i < probe->finding_count; i++) {
        gives |=
            probe->findings[i].clock_for != SCALING_NONE || probe->findings[i].role == ROLE_UNITS;
    }
    return gives;
}

static void note_scale(const struct finding_kind *kind, const struct finding *finding,
                       struct measured_scale *measured)
{
    if (kind->role == ROLE_UNITS && finding->status == STATUS_OK) {
        measured->units = finding->value.value;
    }
    if (kind->clock_for != SCALING_NONE && status_has_value(finding->status) && !finding->is_busy &&
        text_is(finding->unit, "MHz") && finding->value.value > 0 &&
        !(estimate_spread(finding->value) > MAX_CLOCK_SPREAD)) {
        *(kind->clock_for == SCALING_RATE    ? &measured->loaded_ghz
          : kind->clock_for == SCALING_CLOCK ? &measured->filling_ghz
                                             : &measured->light_ghz) = finding->value.value / 1000;
    }
}

struct finding *derive_findings(struct arena *arena, const struct probe *probe,
                                const struct curves *curves, const struct properties *run)
{
    return derive_in_run(arena, probe, curves, run, &(struct findings){0},
                         &(struct measured_scale){0});
}

/* The best of a few chosen points is no peak, and a few points show no step. */
static void infer_covered(struct arena *arena, const struct probe *probe,
                          const struct curves *curves, const struct properties *run,
                          const struct findings *earlier, struct finding *findings)
{
    struct finding *inferred = arena_alloc(arena, probe->finding_count, sizeof(*inferred));
    bool covers_any = false;
    for (size_t i = 0; i < probe->finding_count; i++) {
        inferred[i] = findings[i];
        covers_any |= properties_cover_finding(run, probe->id, probe->findings[i].name);
    }
    if (covers_any) {
        probe->infer(arena, curves, inferred);
    }
    if (covers_any && probe->reconcile) {
        probe->reconcile(arena, curves, earlier, inferred);
    }
    for (size_t i = 0; i < probe->finding_count; i++) {
        if (properties_cover_finding(run, probe->id, probe->findings[i].name)) {
            findings[i] = inferred[i];
        }
    }
}

struct finding *derive_in_run(struct arena *arena, const struct probe *probe,
                              const struct curves *curves, const struct properties *run,
                              const struct findings *earlier, struct measured_scale *measured)
{
    struct curves side_by_side = next_run_set_aside(arena, curves);
    curves = &side_by_side;
    struct finding *findings = arena_alloc(arena, probe->finding_count, sizeof(*findings));
    for (size_t i = 0; i < probe->finding_count; i++) {
        const struct finding_kind *kind = &probe->findings[i];
        findings[i] = (struct finding){.probe = probe->id,
                                       .name = kind->name,
                                       .unit = kind->unit,
                                       .reported = "",
                                       .expected = "",
                                       .check = "",
                                       .per_clock = NAN,
                                       .per_clock_unit = ""};
        finding_withhold(&findings[i], STATUS_INCONCLUSIVE, "");
    }
    infer_covered(arena, probe, curves, run, earlier, findings);
    for (size_t i = 0; i < probe->finding_count; i++) {
        doubt_wide_interval(arena, &probe->findings[i], &findings[i]);
        doubt_single_visit(arena, curves, &findings[i]);
        note_scale(&probe->findings[i], &findings[i], measured);
    }

    struct properties chip = chip_identify(arena, run);
    for (size_t i = 0; i < probe->finding_count; i++) {
        const struct finding_kind *kind = &probe->findings[i];
        bool is_covered = properties_cover_finding(run, probe->id, kind->name);
        /* A pair of `versus` has no row for what it leaves out, since the other pairs may have it.
         */
        if ((kind->optional && !status_has_value(findings[i].status) && !*findings[i].note) ||
            (!is_covered && properties_took_turns(run))) {
            findings[i].name = NULL;
            continue;
        }
        explain(arena, kind, curves, &findings[i]);
        if (!is_covered && findings[i].status != STATUS_FAILED) {
            finding_decline(&findings[i], REASON_NOT_RUN, "only chosen points were measured");
        }
        derive_allow_for_interruption(run, &findings[i]);
        documented_compare(arena, kind, &chip, chip_scale(&chip, run), *measured, &findings[i]);
        if (kind->reported && properties_number(run, kind->reported) > 0) {
            findings[i].reported = properties_get(run, kind->reported);
        }
    }
    return findings;
}
