#include "fit/width_fit.h"

#include "fit/issue_fit.h"
#include "fit/stability.h"

#include <math.h>

/* Slots take an integer operation as fast as a multiply-add. A CPU takes 2 to 4 times as many. */
#define PIPELINE_SIGN 1.4

#define FREE_SLOTS 0.5

/* The most that a gain can be, for each slot, beside a width that it doesn't contradict. */
#define MAX_GAIN_PER_SLOT 1.25

bool width_fit_starts_at_one(const struct curves *series)
{
    return series->count > 0 && series->items[0].x == 1;
}

/* Whether a curve that gains from more chains shows packing. If not, `width` is told why. */
static bool shows_packing(struct arena *arena, const struct curves *curves,
                          const struct curves *chains, unsigned slots, struct finding *width)
{
    const struct curve_point *control = curves_at(curves, "integer", 1);
    double one_chain = chains->items[0].y.value;
    double gain = curves_highest(chains, NULL)->y.value / one_chain;
    bool orderly = slots || issue_curve_is_orderly(chains);
    /* A multiply-add counts as two operations. */
    bool pipelined = control && control->y.value > PIPELINE_SIGN * one_chain / 2;
    if (orderly && (pipelined || gain > 6)) {
        finding_decline(width, REASON_HIDDEN,
                        text_format(arena,
                                    "independent work runs %.1f times as fast, but that comes from "
                                    "pipeline depth, not from VLIW",
                                    gain));
    } else if (pipelined) {
        finding_decline(width, REASON_HIDDEN,
                        "one chain waits for its own results, so pipeline depth hides how many "
                        "operations issue together");
    } else if (!control && curves_has_series(curves, "integer")) {
        width->note =
            "the integer chain has no value, and without it VLIW can't be told from pipeline depth";
    } else if (slots == 2 || slots == 4 || slots == 5) {
        return true;
    } else if (orderly && gain > 1.15 && gain < 2) {
        width->note = text_format(
            arena,
            "independent work runs %.1f times as fast, but too unevenly to be called dual issue",
            gain);
    } else {
        width->note = "the curve matches no known issue width";
    }
    return false;
}

/* 0 where the curve fits no width. */
static unsigned slots_of(const struct curves *series)
{
    unsigned slots = issue_fit(series);
    if (slots) {
        return slots;
    }
    return issue_fit_partial(series) > 0 ? 2 : issue_curve_only_sags(series);
}

/* Gives the slots that every chain can fill, or 0 where there is no such count. */
static unsigned infer_width(struct arena *arena, const struct curves *curves,
                            const struct curves *chains, struct finding *width)
{
    unsigned slots = slots_of(chains);
    struct curves accumulate = curves_series(arena, curves, "accumulate");
    const char *form = "";
    if (slots == 1 && width_fit_starts_at_one(&accumulate)) {
        slots = slots_of(&accumulate);
        chains = &accumulate;
        form = ", for accumulating multiply-adds only";
    }
    if (slots == 1) {
        finding_answer(width, 1, "the design is scalar, since independent work runs no faster");
        return 1;
    }
    if (!shows_packing(arena, curves, chains, slots, width)) {
        return 0;
    }
    double partial_gain = issue_fit(chains) ? 0 : issue_fit_partial(chains);
    const char *kind = slots == 2 ? "the design has dual issue"
                                  : text_format(arena, "the design is VLIW%u", slots);
    if (partial_gain > 0) {
        kind = text_format(arena, "the design has partial dual issue, which gains %.1fx",
                           partial_gain);
    }
    finding_answer(width, slots, text_format(arena, "%s%s", kind, form));
    /* Only a typed curve lacks the check, and it may be that of a single wave. */
    if (!curves_has_series(curves, "integer")) {
        width->status = STATUS_NOISY;
        width->note = text_join(arena, width->note, "; ",
                                "a pipeline of that depth could give the same curve");
    }
    return partial_gain > 0 ? 0 : slots;
}

static double width_of(struct arena *arena, const struct curves *curves, const void *context)
{
    (void)context;
    struct curves chains = curves_series(arena, curves, "chains");
    struct finding width = {0};
    infer_width(arena, curves, &chains, &width);
    return width.value.value > 0 ? width.value.value : 0;
}

void width_fit_bound_gain(const struct finding *width, struct finding *gain)
{
    if (gain->value.value > MAX_GAIN_PER_SLOT * width->value.value) {
        finding_decline(gain, REASON_NOISE,
                        "one point lies too far above the rest of its curve to be believed");
    }
}

bool width_fit_has_pattern(const struct curves *chains)
{
    return slots_of(chains) || issue_curve_is_orderly(chains);
}

static void infer_gain(struct arena *arena, const struct curves *chains, struct finding *gain)
{
    const struct curve_point *best = curves_highest(chains, NULL);
    const char *note = best == chains->items
                           ? "no number of independent chains ran faster than one"
                           : text_format(arena,
                                         "this compares the best rate, reached with %g independent "
                                         "chains, with that of one chain",
                                         best->x);
    finding_from_ratio(gain, best, &chains->items[0], note);
}

unsigned width_fit(struct arena *arena, const struct curves *curves, struct finding *width,
                   struct finding *gain)
{
    struct curves chains = curves_series(arena, curves, "chains");
    unsigned slots = infer_width(arena, curves, &chains, width);
    if (status_has_value(width->status) && !stability_confirm(curves, width_of, NULL, 1, width)) {
        slots = 0;
    }
    if (width_fit_has_pattern(&chains)) {
        infer_gain(arena, &chains, gain);
    } else {
        gain->note = "the rate rises and falls with no pattern as chains are added";
    }
    width_fit_bound_gain(width, gain);
    return slots;
}

void width_fit_root_cost(const struct curves *curves, unsigned chains, struct finding *cost)
{
    finding_from_ratio(cost, curves_at(curves, "chains", chains),
                       curves_at(curves, "transcendental", chains), "");
    if (status_has_value(cost->status)) {
        cost->value = estimate_scaled(estimate_difference(cost->value, estimate_exact(1)), chains);
        cost->value = estimate_clamped(cost->value, 0, INFINITY);
        cost->note = fmax(cost->value.value, cost->value.high) < FREE_SLOTS
                         ? "it is next to free, so it has a slot or a unit of its own"
                         : "";
    }
}
