/* How many vertices take a branch together?
 *
 * The test of `branch`, in a vertex shader. Each vertex's result is captured and checked. */
#include "fit/wave_fit.h"
#include "work/pattern.h"

static const struct finding_kind kinds[] = {
    {"granularity", "Branch granularity of vertices", "items", .series = "runs all_heavy",
     .precision = PRECISION_EXACT, .role = ROLE_BRANCH_GRANULARITY, .is_fallback = true,
     .is_required = true,
     .meaning = "The number of neighbouring vertices that must take the same side of a branch "
                "before skipping work saves any time. A card may group vertices differently from "
                "pixels and from OpenCL's work-items."},
};

static void plan(struct plan *plan)
{
    pattern_add(plan, label_relative(DIVERGENCE_BASELINE, 0, "items", DIVERGENCE_BASELINE, 0),
                (struct pattern){PATHS_ALL_HEAVY, .of_vertices = true})
        ->kernel = "baseline: no runs";
    for (unsigned length = 1; length <= (plan_is_quick_on_cpu(plan) ? 64 : 256);
         length = pattern_next_side(length)) {
        pattern_add(plan, label_relative("runs", length, "items", DIVERGENCE_BASELINE, 0),
                    (struct pattern){.column_width = length, .of_vertices = true});
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    const struct curve_point *all_heavy = curves_highest(curves, DIVERGENCE_BASELINE);
    struct curves runs = curves_series(arena, curves, "runs");
    wave_fit_columns(arena, &runs, STRIPES_RUNS, all_heavy ? all_heavy->y.value : 1, findings);
}

const struct probe vertices_probe = {
    .id = "vertices",
    .revision = 2,
    .api = API_OPENGL,
    .stage = "vertex shaders",
    .question = "How many vertices take a branch together?",
    .method =
        "A list of points is split into runs of 1 to 256 vertices. In every second run the vertex "
        "shader does 512 multiply-adds, and in the others it skips them. The two kinds of run keep "
        "swapping places. A wave that holds both kinds saves no time, so each wave size predicts a "
        "curve. The granularity is the size whose prediction best matches the whole curve.",
    .plot_guide =
        "1.0 is the time with every vertex heavy, and 0.5 is the full saving. The curve falls at "
        "the granularity, and rises again at lengths that are not a multiple of it.",
    .limits = "The vertices are separate points, whose results are captured and never drawn. A "
              "card may group the shared vertices of a mesh less evenly.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
