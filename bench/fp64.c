/* How much slower is double precision than single?
 *
 * Both peaks are searched for among the same shapes, since each kind of hardware needs its own.
 * The curves are the rate of each shape. Operands arrive at run time, and the output counts the
 * steps.
 */
#include "work/shapes.h"

#include <math.h>

/* A K40c measures 2.45 where its ratio is 3: that must be called neither 1:2 nor 1:3. */
#define CLOSE_FACTOR 1.1

/* An interval that is wider than this share of the ratio would span two usual ratios. */
#define MAX_SPREAD 0.35

enum {
    FP32_RATE,
    FP64_RATE,
    RATIO,
};

static const struct finding_kind kinds[] = {
    [FP32_RATE] = {"fp32_rate", "FP32 peak", "GFLOP/s", .series = "fp32", .role = ROLE_FP32_PEAK,
                   .is_fallback = true, .documented = "fp32_per_clock", .scaling = SCALING_RATE,
                   .meaning = "The highest rate of single-precision multiply-adds that any of the "
                              "kernels reached, counting each as two operations. It is a lower "
                              "bound, since a kernel that was not tried may be faster."},
    [FP64_RATE] = {"fp64_rate", "FP64 peak", "GFLOP/s", .series = "fp64", .role = ROLE_FP64_PEAK,
                   .is_fallback = true, .documented = "fp64_per_clock", .scaling = SCALING_RATE,
                   .meaning = "The highest rate of double-precision multiply-adds that any of the "
                              "kernels reached, counting each as two operations. It is a lower "
                              "bound, since a kernel that was not tried may be faster."},
    [RATIO] = {"ratio", "Ratio of FP32 to FP64", "x", .series = "fp32 fp64",
               .role = ROLE_FP64_RATIO, .documented = "fp64_ratio",
               .meaning =
                   "The FP32 peak divided by the FP64 peak. 16 means that double precision runs at "
                   "a sixteenth of the speed of single, which data sheets write as 1:16."},
};

static void plan(struct plan *plan)
{
    shapes_add(plan, "fp32", CHAIN_FP32);
    shapes_add(plan, "fp64", CHAIN_FP64);
}

static const char *name_ratio(struct arena *arena, struct estimate ratio, bool is_in_doubt)
{
    static const unsigned known[] = {1, 2, 3, 4, 5, 8, 12, 16, 24, 32, 64};
    unsigned close = 0;
    bool others_fit = false;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (stats_within(ratio.value, known[i], CLOSE_FACTOR)) {
            close = known[i];
        } else {
            others_fit |= ratio.low <= known[i] && known[i] <= ratio.high;
        }
    }
    if (others_fit || is_in_doubt) {
        return "the rates are too noisy to name one of the usual ratios";
    }
    return close ? text_format(arena, "FP64 runs at close to 1:%u of the FP32 rate", close)
                 : "this is not close to any usual ratio";
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    const struct curve_point *fp32 = finding_from_peak(arena, &findings[FP32_RATE], curves, "fp32");
    const struct curve_point *fp64 = finding_from_peak(arena, &findings[FP64_RATE], curves, "fp64");
    struct finding *ratio = &findings[RATIO];
    infer_wrap_notes(arena, findings, RATIO, "the fastest kernel was \"", "\"");
    finding_from_ratio(ratio, fp32, fp64, "");
    if (!status_has_value(ratio->status)) {
        return;
    }
    ratio->note = name_ratio(arena, ratio->value,
                             ratio->status == STATUS_NOISY &&
                                 (ratio->is_busy || isnan(ratio->value.low + ratio->value.high)));
    if (ratio->value.value < 1 / CLOSE_FACTOR) {
        finding_withhold(ratio, STATUS_INCONCLUSIVE,
                         "FP64 came out faster than FP32, so one of the two peaks must be wrong");
    } else if (estimate_spread(ratio->value) > MAX_SPREAD) {
        finding_decline(ratio, REASON_NOISE, "the two rates are too noisy to give a ratio");
    }
}

const struct probe fp64_probe = {
    .id = "fp64",
    .revision = 3,
    .question = "How much slower is double precision than single?",
    .method =
        "A kernel runs chains of multiply-adds, in which each step needs the result of the one "
        "before. It is written in several ways, called shapes, which differ in the number of "
        "chains, the vector width, the use of mad, fma or a*b+c, the order of the operands and the "
        "group size. The fastest shape of each precision gives its peak, and the note names it: "
        "\"8 x float4; fma\" is eight chains of float4 that use fma. A multiply-add counts as two "
        "operations. FP64 uses cl_khr_fp64, or else cl_amd_fp64.",
    .plot_guide =
        "The longest bar of each precision is its peak, the best of the shapes that were tried. A "
        "ratio of 16 means that FP64 runs at a sixteenth of the FP32 rate, which is written 1:16. "
        "The note names a usual ratio only if the measured one is within 10% of it.",
    .limits = "A peak is a lower bound: a shape that was not tried may be faster. The operands are "
              "small integers, which draw less power than random data, so a card at its power "
              "limit may clock higher here than in real work.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
