/* How does a card group pixels into waves, and what does a branch between them save?
 *
 * This is `branch` on the card's own rasteriser. The footprint is found under one triangle that
 * covers the screen, where every wave is full, so it doesn't matter whether a card packs the quads
 * of several triangles into one wave. The other findings are plain ratios under moving triangles.
 */
#include "fit/footprint_fit.h"
#include "work/pattern.h"

enum {
    MEDIUM_CELL = 32, /* triangles of 512 pixels */
    SMALL_CELL = 4,   /* triangles of 8 */
    ARTICLE_WIDTH = 8,
};

enum {
    WAVE_WIDTH,
    WAVE_HEIGHT,
    WAVE_SIZE,
    DIVERGENT_OVERHEAD,
    SAVING_AT_8,
    SMALL_TRIANGLE_COST,
};

#define FOOTPRINT_SERIES "columns rows checkers all_heavy"
#define MESH_BASELINE "triangles_heavy"

static const struct finding_kind kinds[] = {
    [WAVE_WIDTH] = {"wave_width", "Width of a wave on the screen", "pixels",
                    .series = FOOTPRINT_SERIES, .precision = PRECISION_EXACT,
                    .role = ROLE_FOOTPRINT_WIDTH,
                    .meaning =
                        "The width of the block of pixels that one wave shades inside a large "
                        "triangle. Narrower columns put both sides of a branch into every wave."},
    [WAVE_HEIGHT] = {"wave_height", "Height of a wave on the screen", "pixels",
                     .series = FOOTPRINT_SERIES, .precision = PRECISION_EXACT,
                     .role = ROLE_FOOTPRINT_HEIGHT,
                     .meaning =
                         "The height of the block of pixels that one wave shades inside a large "
                         "triangle. Lower rows put both sides of a branch into every wave."},
    [WAVE_SIZE] =
        {"wave_size", "Pixels in a wave", "items", .series = FOOTPRINT_SERIES,
         .precision = PRECISION_EXACT, .role = ROLE_WAVE_SIZE, .is_fallback = true,
         .documented = "granularity", .is_required = true,
         .meaning =
             "The number of pixels that take a branch together, which is the width of a wave on "
             "the screen times its height. A card may use another size for OpenCL's kernels."},
    [DIVERGENT_OVERHEAD] =
        {"divergent_overhead", "Cost of a divergent branch", "x",
         .series = "triangles branch_free " MESH_BASELINE,
         .meaning =
             "The time with columns of one pixel, which split every wave, relative to doing all "
             "the work with no branch. Above 1, such a branch costs time and saves none."},
    [SAVING_AT_8] = {"saving_at_8", "Saving with columns of 8 pixels", "%",
                     .series = "triangles " MESH_BASELINE,
                     .meaning =
                         "The share of the time that a branch saves where every second column of 8 "
                         "pixels skips the costly path, under moving triangles. It is at most 50%, "
                         "which a card nears if it keeps neighbouring pixels together."},
    [SMALL_TRIANGLE_COST] =
        {"small_triangle_cost", "Cost of small triangles", "x", .series = "sizes " MESH_BASELINE,
         .meaning = "The time for each covered pixel with triangles of 8 pixels, relative to "
                    "triangles of 512. Pixels are shaded in quads of 2 by 2, and the lanes of a "
                    "quad that lie outside the triangle are wasted. That alone costs about 1.7. A "
                    "higher figure means that waves also go partly empty."},
};

static double triangle_pixels(unsigned cell)
{
    return cell * cell / 2.0;
}

static void add_footprint(struct plan *plan)
{
    static const unsigned checkers[] = {2, 4, 6, 8, 16};
    /* A wave in two blocks would show only at a side as large as the gap between them. */
    unsigned longest = plan_is_quick_on_cpu(plan) ? 16 : 64;
    pattern_add(plan, label_relative(DIVERGENCE_BASELINE, 0, "pixels", DIVERGENCE_BASELINE, 0),
                (struct pattern){.paths = PATHS_ALL_HEAVY})
        ->kernel = "baseline: no columns";
    for (unsigned side = 1; side <= longest;
         side = side < 32 ? pattern_next_side(side) : 2 * side) {
        pattern_add(plan, label_relative("columns", side, "pixels", DIVERGENCE_BASELINE, 0),
                    (struct pattern){.column_width = side});
        pattern_add(plan, label_relative("rows", side, "pixels", DIVERGENCE_BASELINE, 0),
                    (struct pattern){.row_height = side});
    }
    for (size_t i = 0; i < COUNT_OF(checkers); i++) {
        pattern_add(plan, label_relative("checkers", checkers[i], "pixels", DIVERGENCE_BASELINE, 0),
                    (struct pattern){.column_width = checkers[i], .row_height = checkers[i]});
    }
}

static struct point *add_under_mesh(struct plan *plan, const char *series, double x,
                                    struct pattern pattern)
{
    pattern.cell = pattern.cell ? pattern.cell : MEDIUM_CELL;
    return pattern_add(plan, label_relative(series, x, "pixels", MESH_BASELINE, 0), pattern);
}

static void add_triangles(struct plan *plan)
{
    static const unsigned cells[] = {SMALL_CELL, 2, 8, 16};
    bool quick = plan->effort == EFFORT_QUICK;
    add_under_mesh(plan, MESH_BASELINE, 0, (struct pattern){.paths = PATHS_ALL_HEAVY})->kernel =
        "baseline: no columns";
    add_under_mesh(plan, "branch_free", 0, (struct pattern){.paths = PATHS_NO_BRANCH})->kernel =
        "baseline: no branch";
    for (unsigned width = 1; width <= (plan_is_quick_on_cpu(plan) ? 16 : 128);
         width = plan->effort == EFFORT_THOROUGH ? pattern_next_side(width) : 2 * width) {
        add_under_mesh(plan, "triangles", width, (struct pattern){.column_width = width});
    }
    for (size_t i = 0; i < (quick ? 1 : COUNT_OF(cells)); i++) {
        add_under_mesh(plan, "sizes", triangle_pixels(cells[i]),
                       (struct pattern){PATHS_ALL_HEAVY, .cell = cells[i]});
    }
}

static void plan(struct plan *plan)
{
    add_footprint(plan);
    add_triangles(plan);
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    const struct curve_point *all_heavy = curves_highest(curves, DIVERGENCE_BASELINE);
    const struct curve_point *under_mesh = curves_highest(curves, MESH_BASELINE);
    footprint_fit(arena, curves, all_heavy ? all_heavy->y.value : 1,
                  (struct footprint_findings){&findings[WAVE_WIDTH], &findings[WAVE_HEIGHT],
                                              &findings[WAVE_SIZE]});
    finding_from_ratio(&findings[DIVERGENT_OVERHEAD], curves_at(curves, "triangles", 1),
                       curves_highest(curves, "branch_free"), "");
    finding_from_ratio(&findings[SMALL_TRIANGLE_COST],
                       curves_at(curves, "sizes", triangle_pixels(SMALL_CELL)), under_mesh, "");

    struct finding *saving = &findings[SAVING_AT_8];
    finding_from_ratio(saving, curves_at(curves, "triangles", ARTICLE_WIDTH), under_mesh, "");
    if (status_has_value(saving->status)) {
        saving->value = estimate_scaled(estimate_difference(estimate_exact(1), saving->value), 100);
        saving->value = estimate_clamped(saving->value, 0, 100);
    }
}

const struct probe pixels_probe = {
    .id = "pixels",
    .revision = 1,
    .api = API_OPENGL,
    .stage = "pixel shaders",
    .question = "How are pixels grouped, and what does a branch between them save?",
    .method = "A pixel shader runs 512 multiply-adds in every second column of the screen, and "
              "skips them in the others. The two kinds of column keep swapping places, so that "
              "every unit has work. Under one large triangle, a wave saves time only where its "
              "block of pixels lies within one column. Columns of each width thus give the block's "
              "width, rows give its height, and checkerboards must agree with both. Then the same "
              "columns lie under a mesh of triangles of 512 pixels, which moves with each draw. "
              "Last, every pixel is costly and the triangles shrink.",
    .plot_guide = "1.0 is the time with every pixel heavy, and 0.5 is the full saving. Columns "
                  "fall to it at the wave's width, and rows at its height. Under moving triangles "
                  "the fall is gentler on a card that fills a wave from several triangles. Small "
                  "triangles cost more for each pixel, since many lanes lie outside them.",
    .limits = "A wave that is not one block with sides that are powers of two has no footprint, "
              "and is inconclusive. RDNA in wave64 can skip half a wave, and may then show that "
              "half. Tiled GPUs and translation layers may add their own grouping.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
