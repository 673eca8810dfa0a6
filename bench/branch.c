/* How wide must a run of work-items be before a branch saves it any time?
 *
 * Every second column of a screen takes a costly path. Time stays at the all-heavy level while
 * columns are narrower than a wave, and falls to half where waves fit inside them. Each item's
 * path comes from a table, and its output records which phases it skipped.
 */
#include "fit/wave_fit.h"
#include "work/divergence.h"

enum {
    GRANULARITY,
    OVERHEAD,
    DIVERGENT_OVERHEAD,
};

static const struct finding_kind kinds[] = {
    [GRANULARITY] = {"granularity", "Branch granularity", "items", .series = "linear all_heavy",
                     .precision = PRECISION_EXACT, .role = ROLE_BRANCH_GRANULARITY,
                     .documented = "granularity", .is_required = true,
                     .meaning =
                         "The number of neighbouring work-items that must take the same side of a "
                         "branch before skipping work saves any time. It is usually the wave size, "
                         "and a smaller one suits branchy code better."},
    [OVERHEAD] = {"overhead", "Cost of a uniform branch", "x", .series = "all_heavy branch_free",
                  .meaning = "The time of a kernel whose work-items all take the same side of a "
                             "branch, relative to the same work with no branch. 1 means that the "
                             "branch is free, and 1.05 that it adds 5%."},
    [DIVERGENT_OVERHEAD] = {"divergent_overhead", "Cost of a divergent branch", "x",
                            .series = "linear branch_free",
                            .meaning =
                                "The time of a kernel in which neighbouring work-items take "
                                "different sides of a branch, relative to doing all the work with "
                                "no branch. Above 1, such a branch costs time and saves none."},
};

static const struct {
    const char *series;
    struct pixel_order order;
} groupings[] = {
    {"tile_4x4", {4, 4}}, {"tile_8x4", {8, 4}},  {"tile_4x8", {4, 8}},
    {"tile_8x8", {8, 8}}, {"triangles", {0, 0}},
};

static void plan(struct plan *plan)
{
    divergence_add_baseline(plan, DIVERGENCE_BASELINE, PATHS_ALL_HEAVY);
    divergence_add_baseline(plan, "branch_free", PATHS_NO_BRANCH);
    divergence_add_sweep(plan, "linear", (struct pixel_order){1, 1}, false);
    /* The answers need no other grouping, and a screen takes a CPU many milliseconds. */
    bool quick = plan->effort == EFFORT_QUICK;
    size_t count = plan_is_quick_on_cpu(plan) ? 1 : COUNT_OF(groupings);
    for (size_t i = 0; i < count; i++) {
        divergence_add_sweep(plan, groupings[i].series, groupings[i].order, quick);
    }
    divergence_add_baseline(plan, "all_light", PATHS_ALL_LIGHT);
}

static void infer_cost(struct arena *arena, const struct curve_point *branching,
                       const struct curve_point *branch_free, const char *what,
                       struct finding *finding)
{
    if (!branching || !branch_free) {
        return;
    }
    finding_from_ratio(finding, branching, branch_free, "");
    if (finding->value.low <= 1 && finding->value.high >= 1) {
        finding->note =
            text_format(arena, "with %s, the branch changes the time by less than the noise", what);
    } else if (status_has_value(finding->status)) {
        finding->note = text_format(arena, "with %s, the branch changes the time by %+.1f%%", what,
                                    100 * (finding->value.value - 1));
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    const struct curve_point *all_heavy = curves_highest(curves, DIVERGENCE_BASELINE);
    const struct curve_point *branch_free = curves_highest(curves, "branch_free");
    struct curves linear = curves_series(arena, curves, "linear");

    wave_fit_columns(arena, &linear, STRIPES_COLUMNS, all_heavy ? all_heavy->y.value : 1,
                     &findings[GRANULARITY]);
    infer_cost(arena, all_heavy, branch_free, "every pixel on the costly path",
               &findings[OVERHEAD]);
    if (findings[GRANULARITY].value.value > 1) {
        infer_cost(arena, &linear.items[0], branch_free, "the narrowest columns",
                   &findings[DIVERGENT_OVERHEAD]);
    } else if (findings[GRANULARITY].value.value == 1) {
        finding_decline(&findings[DIVERGENT_OVERHEAD], REASON_ABSENT,
                        "work-items branch one by one, so no branch is divergent");
    } else if (branch_free) {
        finding_decline(
            &findings[DIVERGENT_OVERHEAD], findings[GRANULARITY].reason,
            "the granularity is not known, so no column width is known to split a wave");
    }
}

const struct probe branch_probe = {
    .id = "branch",
    .revision = 2,
    .question = "How wide must a run of pixels be before a branch saves time?",
    .method =
        "A screen is split into columns, from 1 to 256 pixels wide. Every second column is heavy, "
        "and runs 512 multiply-adds. The others are light, and skip them. Heavy and light columns "
        "keep swapping places, so that every scheduler has work. Pixels go to work-items in linear "
        "order, in tiles, and as the 2x2 quads of moving triangles. A wave that holds both kinds "
        "of pixel saves no time, so each wave size predicts a curve. The granularity is the size "
        "whose prediction best matches the whole linear curve. The branch's own cost is the time "
        "of the same work with a branch, over its time without one.",
    .plot_guide =
        "1.0 is the time with every pixel heavy, and 0.5 is the full saving. The linear "
        "curve falls at the granularity, and rises again at widths that are not a multiple "
        "of it. Tiles gain from narrower columns, since a wave then spans fewer of them.",
    .limits = "The host groups the pixels, so the card's own rasteriser plays no part. RDNA in "
              "wave64 can skip half a wave, and then rightly shows 32. The branch's cost includes "
              "whatever else the compiler does differently once there is a branch.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .has_wave_modes = true,
    .plan = plan,
    .infer = infer,
};
