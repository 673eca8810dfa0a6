/* How many of one work-item's operations issue together?
 *
 * On a full device other waves hide latency, so more independent chains help only where they
 * fill more slots: the rate grows in step with the chains up to the packing width, then dips or
 * levels off. A CPU climbs the same way by filling its pipeline; an integer chain tells the two
 * apart. Operands arrive at run time, and the output counts the steps.
 */
#include "fit/issue_fit.h"
#include "fit/stability.h"
#include "fit/width_fit.h"
#include "work/chain_sweep.h"

/* 4 of 5 slots, or 7 of 8 stages, must not pass for the peak. */
#define SATURATED_SHARE 0.9

/* With one chain, both forms of multiply-add are as fast. One that is split in two takes twice as
 * long. */
#define UNFUSED_SIGN 1.6

/* A curve that levels off gently reaches its peak a few chains earlier or later in a like run. */
#define SAME_KNEE_FACTOR 2.1

enum {
    WIDTH,
    ILP_GAIN,
    CHAINS_TO_SATURATE,
    DUAL_ISSUE_GAIN,
    TRANSCENDENTAL_COST,
    FIRST_MIX,
};

/* It also falls where a driver makes only the best rate higher, so a fall need not be a loss. */
#define UTILISATION(name, title, from, work, its_role)                                             \
    {                                                                                              \
        "utilisation_" name, "Utilisation with " title, "%",                                       \
            .series = from, .role = its_role, .is_neutral = true,                                  \
            .meaning = "The rate of " work                                                         \
                       ", as a share of the rate with every issue slot full, or of the best rate " \
                       "measured where no slots were found. A low share means that such code "     \
                       "leaves the arithmetic units partly idle."                                  \
    }

static const struct finding_kind kinds[] = {
    [WIDTH] = {"width", "Issue width", "operations", .series = "chains accumulate integer",
               .precision = PRECISION_EXACT, .role = ROLE_ISSUE_WIDTH, .documented = "issue_width",
               .meaning =
                   "How many independent operations of one work-item can start in the same cycle: "
                   "1 is a scalar design, 2 is dual issue, and 4 or 5 is VLIW. The wider it is, "
                   "the more independent work a kernel needs to reach the peak."},
    [ILP_GAIN] = {"ilp_gain", "Gain from independent work", "x", .series = "chains",
                  .role = ROLE_ILP_GAIN,
                  .meaning = "The best rate with several independent chains of multiply-adds in "
                             "each work-item, divided by the rate with one. 1 means that such "
                             "instruction-level parallelism gains nothing."},
    [CHAINS_TO_SATURATE] =
        {"chains_to_saturate", "Independent chains needed for the peak", "chains",
         .series = "chains", .precision = PRECISION_COARSE, .role = ROLE_CHAINS_TO_SATURATE,
         .meaning = "The fewest independent chains of multiply-adds that a work-item needs to come "
                    "near the peak rate. Code with fewer leaves the arithmetic units partly idle."},
    [DUAL_ISSUE_GAIN] = {"dual_issue_gain", "Gain from a second accumulating chain", "x",
                         .series = "accumulate",
                         .meaning =
                             "The rate with two chains of the form x = y * a + x, divided by the "
                             "rate with one. That is the only form that RDNA 3 dual-issues, so "
                             "there a gain near 2 shows dual issue at work."},
    [TRANSCENDENTAL_COST] = {"transcendental_cost",
                             "Cost of a transcendental beside four multiply-adds", "slots",
                             .series = "transcendental chains",
                             .meaning =
                                 "The time that a reciprocal square root adds to four "
                                 "multiply-adds, where one slot is the time of one multiply-add. "
                                 "Near 0, it has a slot or a unit of its own, as on VLIW5."},
    [FIRST_MIX] = UTILISATION("1d", "scalars (1D)", "vector", "one chain of scalar multiply-adds",
                              ROLE_SCALAR_UTILISATION),
    UTILISATION("2d", "2D vectors", "vector", "one chain of float2 multiply-adds", ROLE_NONE),
    UTILISATION("3d", "3D vectors", "vector", "three scalar chains, which stand for a float3",
                ROLE_NONE),
    UTILISATION("4d", "4D vectors", "vector", "one chain of float4 multiply-adds",
                ROLE_VECTOR_UTILISATION),
    UTILISATION("1d_4d", "a 1D+4D mix", "mix_1d_4d", "a scalar chain beside a float4 chain",
                ROLE_NONE),
    UTILISATION("2d_3d", "a 2D+3D mix", "mix_2d_3d", "a float2 chain beside three scalar ones",
                ROLE_NONE),
    UTILISATION("15_items", "the 15-operation example", "example",
                "15 multiply-adds of which four wait for another", ROLE_NONE),
};

/* The first seven are in the order of their findings. OpenCL 1.0 has no float3. In the example,
 * of items A to O, C needs B, F needs E, G needs F and L needs K. */
static const struct {
    const char *series;
    unsigned lanes;
    struct chain_shape shape;
} mixes[] = {
    {"vector", 1, {.count = 1, .lanes = 1}},
    {"vector", 2, {.count = 1, .lanes = 2}},
    {"vector", 3, {.count = 3, .lanes = 1}},
    {"vector", 4, {.count = 1, .lanes = 4}},
    {"mix_1d_4d", 5, {.count = 1, .lanes = 4, .extra_scalars = 1}},
    {"mix_2d_3d", 5, {.count = 1, .lanes = 2, .extra_scalars = 3}},
    {"example", 15, {.count = 11, .lanes = 1, .lengths = "12131112111"}},
    {"vector", 8, {.count = 1, .lanes = 8}},
    {"vector", 16, {.count = 1, .lanes = 16}},
};

static void plan(struct plan *plan)
{
    chain_sweep_add_counts(plan);
    size_t mix_count = plan->effort == EFFORT_QUICK ? COUNT_OF(kinds) - FIRST_MIX : COUNT_OF(mixes);
    for (size_t i = 0; i < mix_count; i++) {
        chains_add(plan, label_absolute(mixes[i].series, mixes[i].lanes, "lanes", "GFLOP/s"),
                   &mixes[i].shape);
    }
    chain_sweep_add_controls(plan);
}

/* A fitted knee is steadier than any one point. */
static double knee_of(struct arena *arena, const struct curves *chains, const void *context)
{
    (void)arena;
    (void)context;
    double best = curves_highest(chains, NULL)->y.value;
    const struct curve_point *first = chains->items;
    unsigned slots = issue_fit(chains);
    while (slots ? first->x < slots : first->y.value < SATURATED_SHARE * best) {
        first++;
    }
    return first->x;
}

static void infer_knee(struct arena *arena, const struct curves *chains, const struct finding *gain,
                       struct finding *knee)
{
    if (!width_fit_has_pattern(chains)) {
        knee->note = gain->note;
    } else if (stability_confirm(chains, knee_of, NULL, SAME_KNEE_FACTOR, knee)) {
        finding_answer(knee, knee_of(arena, chains, NULL), "");
    }
}

/* Against every slot being full where the slots are known, and else against the best rate. */
static void infer_utilisation(struct arena *arena, const struct curves *curves,
                              const struct curves *chains, unsigned slots, struct finding *findings)
{
    struct curve_point full = chains->items[0];
    const char *note = "this is a share of the best rate that the probe measured";
    if (slots > 1) {
        curves_scale_y(&full, slots);
        note = text_format(arena, "this is a share of the rate with all %u slots full", slots);
    } else {
        for (size_t i = 0; i < curves->count; i++) {
            const struct curve_point *point = &curves->items[i];
            if (point->y.value > full.y.value && !text_is(point->series, "integer")) {
                full = *point;
            }
        }
    }
    for (size_t i = 0; FIRST_MIX + i < COUNT_OF(kinds); i++) {
        const struct curve_point *mix = curves_at(curves, mixes[i].series, mixes[i].lanes);
        struct finding *finding = &findings[FIRST_MIX + i];
        if (mix) {
            finding_from_ratio(finding, mix, &full, note);
            finding->value = estimate_scaled(finding->value, 100);
        }
    }
}

/* The mixes are all of the form x = x * a + b, so they would show the compiler and not the slots.
 */
static void doubt_unfused_chains(const struct curves *curves, const struct curves *chains,
                                 struct finding *findings)
{
    const struct curve_point *accumulating = curves_at(curves, "accumulate", 1);
    if (!accumulating ||
        accumulating->y.value < UNFUSED_SIGN * curves_highest(chains, NULL)->y.value) {
        return;
    }
    for (size_t i = TRANSCENDENTAL_COST; i < COUNT_OF(kinds); i++) {
        finding_decline(&findings[i], REASON_HIDDEN,
                        "one accumulating chain far outruns the other chains, so the compiler "
                        "seems to split their multiply-adds in two");
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    struct curves chains = curves_series(arena, curves, "chains");
    finding_from_ratio(&findings[DUAL_ISSUE_GAIN], curves_at(curves, "accumulate", 2),
                       curves_at(curves, "accumulate", 1), "");
    width_fit_root_cost(curves, CHAIN_SWEEP_BESIDE_ROOT, &findings[TRANSCENDENTAL_COST]);
    if (!width_fit_starts_at_one(&chains)) {
        return;
    }
    unsigned slots = width_fit(arena, curves, &findings[WIDTH], &findings[ILP_GAIN]);
    infer_knee(arena, &chains, &findings[ILP_GAIN], &findings[CHAINS_TO_SATURATE]);
    width_fit_bound_gain(&findings[WIDTH], &findings[DUAL_ISSUE_GAIN]);
    infer_utilisation(arena, curves, &chains, slots, findings);
    doubt_unfused_chains(curves, &chains, findings);
}

const struct probe vliw_probe = {
    .id = "vliw",
    .revision = 3,
    .question = "How many of one work-item's operations issue together?",
    .method = "Each work-item of a full device runs 1 to 16 independent chains of multiply-adds. "
              "Within a chain, each step needs the result of the one before. Then come vectors of "
              "each width, a scalar beside a 4-vector (1D+4D), and a 2-vector beside a 3-vector "
              "(2D+3D). The issue width is the number of slots that best explains the curve, with "
              "or without a dip after the peak. A second series accumulates (x = y * a + x), the "
              "only form that RDNA 3 dual-issues. One chain of cheap integer operations serves as "
              "a check: if it outruns one chain of multiply-adds, then those wait for their own "
              "results, and the gain comes from pipeline depth. A chain of reciprocal square roots "
              "beside the multiply-adds shows what a transcendental costs, and a well-known "
              "example of 15 operations with four dependencies runs as one loop body.",
    .plot_guide =
        "A flat curve means a scalar design. A rate that doubles at two chains is dual issue, and "
        "one that gains a quarter or more there and then stays level is partial dual issue, as on "
        "Kepler. One that climbs to four or five times, and then dips or levels off, is VLIW4 or "
        "VLIW5. Utilisation is a kernel's rate as a share of the rate with every slot full.",
    .limits = "It measures the compiler and the hardware together. Partial dual issue counts as a "
              "width of 2. Where the gain comes from pipeline depth, the width is inconclusive and "
              "the note gives the gain. Where no slots are found, utilisation is a share of the "
              "best rate measured. A typed curve must come from a full device: one wave alone "
              "gains from the pipeline, so without the integer series a width above 1 is noisy.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .has_wave_modes = true,
    .gives_ratios = true,
    .plan = plan,
    .infer = infer,
};
