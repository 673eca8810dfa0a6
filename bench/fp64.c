/* How much slower is double precision than single?
 *
 * Both peaks are searched for among the same shapes, since each kind of hardware needs its own.
 * The curves are the rate of each shape. Operands arrive at run time, and the output counts the
 * steps.
 */
#include "chains.h"

#include <math.h>

/* A K40c measures 2.45 where its ratio is 3: that must be called neither 1:2 nor 1:3. */
#define CLOSE_FACTOR 1.1

/* Past this, the interval spans two neighbouring ratios. */
#define MAX_SPREAD 0.35

enum {
    FP32_RATE,
    FP64_RATE,
    RATIO,
};

static const struct finding_kind kinds[] = {
    [FP32_RATE] = {"fp32_rate", "FP32 peak", "GFLOP/s", .series = "fp32",
                   .documented = "fp32_per_clock", .scaling = SCALING_RATE},
    [FP64_RATE] = {"fp64_rate", "FP64 peak", "GFLOP/s", .series = "fp64",
                   .documented = "fp64_per_clock", .scaling = SCALING_RATE},
    [RATIO] = {"ratio", "FP32 over FP64", "x", .series = "fp32 fp64", .documented = "fp64_ratio"},
};

/* A shape's x is its place here, so add new ones at the end. Each is tried from the effort given
 * for the kind of device. Wide vectors are halved for FP64, to take the same registers. */
static const struct {
    enum effort on_gpu;
    enum effort on_cpu;
    struct chain_shape shape;
} shapes[] = {
    /* VLIW5's five slots, and enough for any scalar GPU */
    {EFFORT_QUICK, EFFORT_THOROUGH, {.count = 5, .lanes = 1, .madds_per_turn = 960}},
    /* RDNA 3's dual issue */
    {EFFORT_QUICK,
     EFFORT_DEFAULT,
     {.count = 8, .lanes = 1, .accumulate = true, .madds_per_turn = 960}},
    /* VLIW4's four slots, and CDNA's packed pairs */
    {EFFORT_QUICK, EFFORT_THOROUGH, {.count = 2, .lanes = 4, .madds_per_turn = 960}},
    /* drivers whose mad is not fused */
    {EFFORT_QUICK,
     EFFORT_DEFAULT,
     {.count = 6, .lanes = 2, .operation = CHAIN_FMA, .madds_per_turn = 960}},
    /* CPU drivers that vectorise across work-items */
    {EFFORT_QUICK,
     EFFORT_QUICK,
     {.count = 12, .lanes = 1, .operation = CHAIN_PLAIN, .group_items = 64}},
    {EFFORT_DEFAULT, EFFORT_QUICK, {.count = 1, .lanes = 16}},
    /* CPU drivers that don't: 512-bit, then 256-bit registers */
    {EFFORT_THOROUGH, EFFORT_QUICK, {.count = 12, .lanes = 16, .operation = CHAIN_PLAIN}},
    {EFFORT_THOROUGH, EFFORT_QUICK, {.count = 10, .lanes = 8, .operation = CHAIN_PLAIN}},
    {EFFORT_THOROUGH,
     EFFORT_DEFAULT,
     {.count = 10, .lanes = 16, .operation = CHAIN_FMA, .group_items = 64}},
    /* what else has made a difference somewhere */
    {EFFORT_DEFAULT, EFFORT_THOROUGH, {.count = 10, .lanes = 1}},
    {EFFORT_DEFAULT,
     EFFORT_THOROUGH,
     {.count = 4, .lanes = 1, .operation = CHAIN_FMA, .accumulate = true}},
    {EFFORT_DEFAULT,
     EFFORT_THOROUGH,
     {.count = 2, .lanes = 1, .accumulate = true, .group_items = 128}},
    {EFFORT_DEFAULT, EFFORT_DEFAULT, {.count = 12, .lanes = 4}},
};

static const char *fp64_extension(const struct properties *device)
{
    static const char *const names[] = {"cl_khr_fp64", "cl_amd_fp64"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (text_has_word(properties_get(device, "extensions"), names[i])) {
            return names[i];
        }
    }
    return NULL;
}

static void add_shapes(struct plan *plan, const char *series, const char *extension)
{
    bool is_cpu = text_is(properties_get(plan->device, "device_type"), "CPU");
    /* An emulated fma can't be the peak, and takes llvmpipe over a minute to compile. */
    bool has_fma = extension || !text_is(properties_get(plan->device, "fp32_fma"), "0");
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct chain_shape shape = shapes[i].shape;
        shape.fp64_extension = extension;
        if (extension && shape.lanes >= 4) {
            shape.lanes /= 2;
        }
        if ((is_cpu ? shapes[i].on_cpu : shapes[i].on_gpu) <= plan->effort &&
            (has_fma || shape.operation != CHAIN_FMA)) {
            chains_add(plan, label_absolute(series, (double)i + 1, "shape", "GFLOP/s"), &shape);
        }
    }
}

static void plan(struct plan *plan)
{
    const char *extension = fp64_extension(plan->device);
    add_shapes(plan, "fp32", NULL);
    if (extension) {
        add_shapes(plan, "fp64", extension);
    } else {
        plan_add(plan, label_absolute("fp64", 1, "shape", "GFLOP/s"), NULL, 0)->unsupported =
            "the driver offers neither cl_khr_fp64 nor cl_amd_fp64";
    }
}

static const char *name_ratio(struct arena *arena, double ratio)
{
    static const unsigned known[] = {1, 2, 3, 4, 5, 8, 12, 16, 24, 32, 64};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (stats_within(ratio, known[i], CLOSE_FACTOR)) {
            return text_format(arena, "close to 1:%u", known[i]);
        }
    }
    return "not close to any usual ratio";
}

static const struct curve_point *infer_peak(const struct curves *curves, const char *series,
                                            struct finding *finding)
{
    const struct curve_point *best = curves_highest(curves, series);
    if (best) {
        finding_from_point(finding, best, best->note);
    }
    return best;
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    const struct curve_point *fp32 = infer_peak(curves, "fp32", &findings[FP32_RATE]);
    const struct curve_point *fp64 = infer_peak(curves, "fp64", &findings[FP64_RATE]);
    struct finding *ratio = &findings[RATIO];
    if (!fp32 || !fp64) {
        return;
    }
    finding_from_ratio(ratio, fp32, fp64, name_ratio(arena, fp32->y.value / fp64->y.value));
    if (ratio->value.value < 1 / CLOSE_FACTOR) {
        finding_withhold(ratio, STATUS_INCONCLUSIVE, "FP64 came out faster than FP32");
    } else if (estimate_spread(ratio->value) > MAX_SPREAD) {
        finding_withhold(ratio, STATUS_INCONCLUSIVE, "the rates are too noisy for a ratio");
    }
}

const struct probe fp64_probe = {
    .id = "fp64",
    .revision = 1,
    .question = "How much slower is double precision than single?",
    .method = "Chains of multiply-adds run in several shapes, which differ in chain count, vector "
              "width, mad, fma or a*b+c, operand form and group size. The best shape of each "
              "precision is its peak, and is named in the note. A multiply-add counts as two "
              "operations. FP64 uses cl_khr_fp64, or else cl_amd_fp64.",
    .reading = "Each bar is one shape, and the longest of each precision is its peak. A ratio of "
               "16 means that FP64 runs at 1:16. A 1:N is named only within 10% of a usual one.",
    .limits = "A peak is a lower bound: a shape that was not tried may be faster. The operands are "
              "small integers, which draw less power than random data, so a card at its power "
              "limit may clock higher here than in real work.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
