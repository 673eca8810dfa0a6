/* How many of one work-item's operations issue together?
 *
 * On a full device other waves hide latency, so more independent chains help only where they
 * fill more slots: the rate grows in step with the chains up to the packing width, then dips or
 * levels off. A CPU climbs the same way by filling its pipeline; an integer chain tells the two
 * apart. Operands arrive at run time, and the output counts the steps.
 */
#include "fit/issue_fit.h"
#include "fit/stability.h"
#include "work/chains.h"

#include <math.h>

/* 4 of 5 slots, or 7 of 8 stages, must not pass for the peak. */
#define SATURATED_SHARE 0.9

/* Slots take an integer operation as fast as a multiply-add. A CPU takes 2 to 4 times as many. */
#define PIPELINE_SIGN 1.4

#define FREE_SLOTS 0.5

/* With one chain, both forms of multiply-add are as fast. One that is split in two takes twice as
 * long. */
#define UNFUSED_SIGN 1.6

/* The most that a gain can be, for each slot, beside a width that it doesn't contradict. */
#define MAX_GAIN_PER_SLOT 1.25

/* A curve that levels off gently reaches its peak a few chains earlier or later in a like run. */
#define SAME_KNEE_FACTOR 2.1

enum {
    INTEGER_OPERATIONS_PER_ITERATION = 256, /* as in vliw.cl */
    INTEGER_STEP = 3,
    BESIDE_ROOT = 4, /* the chains that leave VLIW5 just its fifth slot */
};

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

static void expect_integer(const struct workload *workload, const struct launch *launch,
                           uint32_t *words)
{
    for (size_t i = 0; i < workload->expected.period; i++) {
        words[i] = workload->input[i] +
                   launch->iterations * INTEGER_STEP * INTEGER_OPERATIONS_PER_ITERATION / 2;
    }
}

static void prepare_integer(struct arena *arena, const void *params, struct rng *rng,
                            struct workload *workload)
{
    (void)params;

    workload_define_number(arena, workload, "SEEDS", CHAINS_SEEDS);
    workload_random_input(arena, workload, CHAINS_SEEDS, CHAINS_SEEDS - 1, rng);
    workload_add_uint(arena, workload, INTEGER_STEP);
    workload_add_uint(arena, workload, 0);
    workload->work_per_iteration = INTEGER_OPERATIONS_PER_ITERATION;
    workload_declare(workload, "int_max", (double)INTEGER_OPERATIONS_PER_ITERATION / 2);
    workload->expected.period = CHAINS_SEEDS;
    workload->expected.fill = expect_integer;
}

static void add_chains(struct plan *plan, const char *series, bool accumulate,
                       const unsigned *counts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        chains_add(plan, label_absolute(series, counts[i], "chains", "GFLOP/s"),
                   &(struct chain_shape){.count = counts[i], .lanes = 1, .accumulate = accumulate});
    }
}

static void plan(struct plan *plan)
{
    static const unsigned counts[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16};
    static const unsigned accumulating_counts[] = {1, 2, 3, 4, 8};
    add_chains(plan, "chains", false, counts, COUNT_OF(counts));
    add_chains(plan, "accumulate", true, accumulating_counts, COUNT_OF(accumulating_counts));
    size_t mix_count = plan->effort == EFFORT_QUICK ? COUNT_OF(kinds) - FIRST_MIX : COUNT_OF(mixes);
    for (size_t i = 0; i < mix_count; i++) {
        chains_add(plan, label_absolute(mixes[i].series, mixes[i].lanes, "lanes", "GFLOP/s"),
                   &mixes[i].shape);
    }
    for (unsigned count = plan->effort == EFFORT_QUICK ? BESIDE_ROOT : 1; count <= BESIDE_ROOT;
         count++) {
        chains_add(
            plan, label_absolute("transcendental", count, "chains", "GFLOP/s"),
            &(struct chain_shape){
                .count = count, .lanes = 1, .with_root = true, .madds_per_iteration = 64 * count});
    }
    struct point *control =
        plan_add(plan, label_absolute("integer", 1, "chains", "GOP/s"), NULL, 0);
    control->kernel = "1 x uint, add and max";
    control->prepare = prepare_integer;
}

static bool starts_at_one_chain(const struct curves *series)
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
    if (slots == 1 && starts_at_one_chain(&accumulate)) {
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

/* The width rests on whole curves, and a gain on two points. So it is the gain that gives way. */
static void hold_to_width(const struct finding *width, struct finding *gain)
{
    if (gain->value.value > MAX_GAIN_PER_SLOT * width->value.value) {
        finding_decline(gain, REASON_NOISE,
                        "one point lies too far above the rest of its curve to be believed");
    }
}

static void infer_gain(struct arena *arena, const struct curves *chains, struct finding *findings)
{
    const struct curve_point *best = curves_highest(chains, NULL);
    const char *note = best == chains->items
                           ? "no number of independent chains ran faster than one"
                           : text_format(arena,
                                         "this compares the best rate, reached with %g independent "
                                         "chains, with that of one chain",
                                         best->x);
    finding_from_ratio(&findings[ILP_GAIN], best, &chains->items[0], note);
    if (stability_confirm(chains, knee_of, NULL, SAME_KNEE_FACTOR, &findings[CHAINS_TO_SATURATE])) {
        finding_answer(&findings[CHAINS_TO_SATURATE], knee_of(arena, chains, NULL), "");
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

/* The time that the root adds to each step, in that of one of the step's multiply-adds. */
static void infer_transcendental(const struct curves *curves, struct finding *cost)
{
    finding_from_ratio(cost, curves_at(curves, "chains", BESIDE_ROOT),
                       curves_at(curves, "transcendental", BESIDE_ROOT), "");
    if (status_has_value(cost->status)) {
        cost->value =
            estimate_scaled(estimate_difference(cost->value, estimate_exact(1)), BESIDE_ROOT);
        cost->value = estimate_clamped(cost->value, 0, INFINITY);
        cost->note = fmax(cost->value.value, cost->value.high) < FREE_SLOTS
                         ? "it is next to free, so it has a slot or a unit of its own"
                         : "";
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
    infer_transcendental(curves, &findings[TRANSCENDENTAL_COST]);
    if (!starts_at_one_chain(&chains)) {
        return;
    }
    unsigned slots = infer_width(arena, curves, &chains, &findings[WIDTH]);
    if (status_has_value(findings[WIDTH].status) &&
        !stability_confirm(curves, width_of, NULL, 1, &findings[WIDTH])) {
        slots = 0;
    }
    if (slots_of(&chains) || issue_curve_is_orderly(&chains)) {
        infer_gain(arena, &chains, findings);
    } else {
        findings[ILP_GAIN].note = findings[CHAINS_TO_SATURATE].note =
            "the rate rises and falls with no pattern as chains are added";
    }
    hold_to_width(&findings[WIDTH], &findings[ILP_GAIN]);
    hold_to_width(&findings[WIDTH], &findings[DUAL_ISSUE_GAIN]);
    infer_utilisation(arena, curves, &chains, slots, findings);
    doubt_unfused_chains(curves, &chains, findings);
}

const struct probe vliw_probe = {
    .id = "vliw",
    .revision = 2,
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
