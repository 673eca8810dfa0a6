/* How many of one pixel's operations issue together?
 *
 * The sweep of `vliw` in a pixel shader, for the VLIW cards that no OpenCL driver serves. */
#include "fit/width_fit.h"
#include "probe/draw.h"
#include "work/chain_sweep.h"

/* A few rows of the whole width give each of a software renderer's threads a tile. */
#define ROW_MULTIPLE 8

/* The sweep's loop costs VLIW 5% of its rate, so the best shapes run once more in a longer one:
 * five chains for VLIW5, and eight accumulating ones for every other design. */
#define LONG_LOOP_MADDS 960

enum {
    WIDTH,
    ILP_GAIN,
    TRANSCENDENTAL_COST,
    FP32_RATE,
};

static const struct finding_kind kinds[] = {
    [WIDTH] = {"width", "Issue width", "operations", .series = "chains accumulate integer",
               .precision = PRECISION_EXACT, .role = ROLE_ISSUE_WIDTH, .is_fallback = true,
               .documented = "issue_width",
               .meaning = "How many independent operations of one pixel can start in the same "
                          "cycle: 1 is a scalar design, 2 is dual issue, and 4 or 5 is VLIW."},
    [ILP_GAIN] =
        {"ilp_gain", "Gain from independent work", "x", .series = "chains",
         .meaning = "The best rate with several independent chains of multiply-adds in each pixel, "
                    "divided by the rate with one. 1 means that independent work gains nothing."},
    [TRANSCENDENTAL_COST] =
        {"transcendental_cost", "Cost of a transcendental beside four multiply-adds", "slots",
         .series = "transcendental chains",
         .meaning = "The time that a reciprocal square root adds to four multiply-adds in a pixel "
                    "shader, where one slot is the time of one multiply-add. Near 0, it has a slot "
                    "or a unit of its own, as on VLIW5."},
    [FP32_RATE] = {"fp32_rate", "FP32 rate in a pixel shader", "GFLOP/s",
                   .series = "chains accumulate long_loop", .scaling = SCALING_RATE,
                   .role = ROLE_FP32_PEAK, .is_fallback = true,
                   .meaning = "The best rate of multiply-adds in a pixel shader, where each counts "
                              "as two operations. It is far below OpenCL's on a card such as an "
                              "H100, where only a few units can shade pixels."},
};

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    chain_sweep_prepare(arena, params, rng, workload);
    workload->program.file = "pixel_vliw";
    draw_attach(arena, workload, (struct draw){DRAW_COVER, .width = DRAW_MAX_SIDE}, ROW_MULTIPLE);
}

static void plan(struct plan *plan)
{
    chain_sweep_add_counts(plan);
    chain_sweep_add_controls(plan);
    for (unsigned count = 5; count <= 8 && !traits_is_cpu(plan->device); count += 3) {
        chains_add(plan, label_absolute("long_loop", count, "chains", "GFLOP/s"),
                   &(struct chain_shape){.count = count,
                                         .lanes = 1,
                                         .accumulate = count == 8,
                                         .madds_per_iteration = LONG_LOOP_MADDS});
    }
    for (size_t i = 0; i < plan->count; i++) {
        plan->items[i].prepare = prepare;
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    struct curves chains = curves_series(arena, curves, "chains");
    width_fit_root_cost(curves, CHAIN_SWEEP_BESIDE_ROOT, &findings[TRANSCENDENTAL_COST]);
    finding_from_peak(arena, &findings[FP32_RATE], curves, kinds[FP32_RATE].series);
    infer_wrap_notes(arena, &findings[FP32_RATE], 1, "the fastest shader was ", "");
    if (width_fit_starts_at_one(&chains)) {
        width_fit(arena, curves, &findings[WIDTH], &findings[ILP_GAIN]);
    }
}

const struct probe pixel_vliw_probe = {
    .id = "pixel_vliw",
    .revision = 1,
    .api = API_OPENGL,
    .stage = "pixel shaders",
    .question = "How many of one pixel's operations issue together?",
    .method = "Each pixel of one large triangle runs 1 to 16 independent chains of multiply-adds. "
              "The sweep and the fit are those of vliw: a second series accumulates, a chain of "
              "integer operations tells slots from a pipeline's depth, and a chain of reciprocal "
              "square roots shows what a transcendental costs.",
    .plot_guide = "A flat curve means a scalar design. One that climbs to four or five times the "
                  "rate of one chain, and then dips or levels off, is VLIW4 or VLIW5.",
    .limits = "It measures the shader compiler and the hardware together. Where the gain comes "
              "from pipeline depth, as on a software renderer, the width is inconclusive and the "
              "note gives the gain.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .gives_ratios = true,
    .plan = plan,
    .infer = infer,
};
