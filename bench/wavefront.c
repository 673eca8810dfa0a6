/* How many work-items run in lockstep?
 *
 * Three methods. Divergence: columns save time only once they are a wave wide. Staircase: with no
 * branch at all, a group costs as many waves as it needs, so its time steps up after each multiple
 * of the wave size. Both time vector work, for which RDNA skips the idle half of a wave of 64. So a
 * second staircase times scalar work, which runs once for each wave. All operands arrive at run
 * time.
 */
#include "fit/wave_fit.h"
#include "work/chains.h"
#include "work/divergence.h"

#include <math.h>

/* A second wave doubles a group's time, less what the group itself costs. */
#define SECOND_WAVE_COST 1.4

enum {
    HALF_WAVE = 32,                   /* what RDNA skips of a wave of 64 */
    SCALAR_STEPS_PER_ITERATION = 128, /* as in wavefront.cl */
    SCALAR_STEP = 3,
};

enum {
    SIZE,
    BY_DIVERGENCE,
    BY_STAIRCASE,
    BY_SCALAR_WORK,
};

static const struct finding_kind kinds[] = {
    [SIZE] = {"size", "Wavefront size", "items", .series = "divergence staircase scalar all_heavy",
              .precision = PRECISION_EXACT, .role = ROLE_WAVE_SIZE, .reported = "wave_size",
              .documented = "wave_size", .is_required = true,
              .meaning = "The number of work-items that run each instruction together, which AMD "
                         "calls a wavefront and NVIDIA a warp. A group whose size is not a "
                         "multiple of it leaves lanes idle."},
    [BY_DIVERGENCE] =
        {"size_by_divergence", "Wave size from divergent branches", "items",
         .series = "divergence all_heavy", .precision = PRECISION_EXACT,
         .meaning = "The wave size, found as the fewest neighbouring work-items that save time by "
                    "skipping a branch together. It is one of the methods behind wavefront.size."},
    [BY_STAIRCASE] =
        {"size_by_staircase", "Wave size from partly filled groups", "items", .series = "staircase",
         .precision = PRECISION_EXACT,
         .meaning = "The wave size, found as the group size after which one more work-item costs a "
                    "whole wave's time. It is one of the methods behind wavefront.size."},
    [BY_SCALAR_WORK] = {"size_by_scalar_work", "Wave size from scalar work", "items",
                        .series = "scalar", .precision = PRECISION_EXACT, .optional = true,
                        .meaning =
                            "The wave size, found from work that is the same for all work-items "
                            "and so runs once for each wave. It is measured only on a GPU, and is "
                            "the only method that shows 64 on RDNA in wave64."},
};

/* Each candidate size, and one item more. Some drivers compile again for every group size. */
static const unsigned quick_groups[] = {1, 2, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128};
static const unsigned more_groups[] = {3, 12, 24, 48, 96, 129};

/* The unit of work is a group's iteration. */
static void time_each_group(struct workload *workload, size_t group_items)
{
    workload->limits.min_group_items = workload->limits.group_items = group_items;
    workload->work_per_iteration = 1.0 / (double)group_items;
}

static void prepare_staircase(struct arena *arena, const void *params, struct rng *rng,
                              struct workload *workload)
{
    chains_prepare(arena, params, rng, workload);
    time_each_group(workload, workload->limits.group_items);
}

static void expect_scalar(const struct workload *workload, const struct launch *launch,
                          uint32_t *words)
{
    words[0] = 4 * workload->input[0] + 1 + 2 + 3 +
               launch->iterations * SCALAR_STEPS_PER_ITERATION * SCALAR_STEP;
}

static void prepare_scalar(struct arena *arena, const void *params, struct rng *rng,
                           struct workload *workload)
{
    workload_random_input(arena, workload, 1, UINT16_MAX, rng);
    workload_add_uint(arena, workload, SCALAR_STEP);
    workload_add_uint(arena, workload, 0);
    workload_add_uint(arena, workload, workload->input[0]);
    workload_declare(workload, "scalar_max", SCALAR_STEPS_PER_ITERATION);
    time_each_group(workload, *(const unsigned *)params);
    workload->expected.period = 1;
    workload->expected.fill = expect_scalar;
}

static void add_staircase(struct plan *plan, const unsigned *groups, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        /* A unit holds as few as 8 groups, so one-wave groups need chains to hide the latency. */
        struct chain_shape shape = {.count = 8, .lanes = 1, .group_items = groups[i]};
        chains_add(plan, label_relative("staircase", groups[i], "items", "staircase", 1), &shape)
            ->prepare = prepare_staircase;
        /* A CPU driver may do such work once for the whole group. */
        if (!traits_is_cpu(plan->device)) {
            plan_add(plan, label_relative("scalar", groups[i], "items", "scalar", 1), &groups[i],
                     sizeof(groups[i]))
                ->prepare = prepare_scalar;
        }
    }
}

static void plan(struct plan *plan)
{
    divergence_add_baseline(plan, DIVERGENCE_BASELINE, PATHS_ALL_HEAVY);
    divergence_add_sweep(plan, "divergence", (struct pixel_order){1, 1}, false);
    add_staircase(plan, quick_groups, COUNT_OF(quick_groups));
    if (plan->effort != EFFORT_QUICK) {
        add_staircase(plan, more_groups, COUNT_OF(more_groups));
    }
}

static void combine_vector_methods(struct arena *arena, struct finding *findings)
{
    bool diverged = status_has_value(findings[BY_DIVERGENCE].status);
    bool stepped = status_has_value(findings[BY_STAIRCASE].status);
    double by_divergence = findings[BY_DIVERGENCE].value.value;
    double by_staircase = findings[BY_STAIRCASE].value.value;
    struct finding *size = &findings[SIZE];
    if (diverged && stepped && by_divergence != by_staircase) {
        finding_decline(size, REASON_NO_FIT,
                        text_format(arena,
                                    "the methods disagree: divergent branches give %g, and partly "
                                    "filled groups give %g",
                                    by_divergence, by_staircase));
    } else if (diverged) {
        finding_answer(size, by_divergence,
                       stepped ? "both methods agree" : "only divergent branches gave an answer");
    } else if (stepped) {
        finding_answer(size, by_staircase, "only partly filled groups gave an answer");
    } else {
        finding_decline(size, findings[BY_DIVERGENCE].reason,
                        "neither divergent branches nor partly filled groups gave an answer");
    }
}

/* Scalar work confirms what vector work gives, or shows that its 32 is half of a wave. */
static void add_scalar_method(struct arena *arena, const struct curves *scalar,
                              struct finding *findings)
{
    struct finding *size = &findings[SIZE];
    double by_scalar = findings[BY_SCALAR_WORK].value.value;
    double by_divergence = findings[BY_DIVERGENCE].value.value;
    double by_staircase = findings[BY_STAIRCASE].value.value;
    /* A method with no answer has NaN, which fmin() and fmax() pass over. */
    double least = fmin(by_divergence, by_staircase);
    double most = fmax(by_divergence, by_staircase);
    if (isnan(by_scalar)) {
        const struct curve_point *one = curves_at(scalar, "scalar", HALF_WAVE);
        const struct curve_point *two = curves_at(scalar, "scalar", 2 * HALF_WAVE);
        if (size->value.value == (double)HALF_WAVE &&
            !(one && two && two->y.value >= SECOND_WAVE_COST * one->y.value)) {
            finding_withhold(size, STATUS_INCONCLUSIVE,
                             "vector work gives 32, but scalar work doesn't rule out waves of 64 "
                             "that skip an idle half");
        }
    } else if (by_scalar == 2 * HALF_WAVE && least == (double)HALF_WAVE && most <= by_scalar) {
        finding_answer(size, by_scalar,
                       "scalar work shows this size; vector work skips an idle half of the wave, "
                       "and so gives 32");
    } else if (size->value.value == by_scalar) {
        size->note = by_divergence == by_staircase ? "all three methods agree"
                                                   : "two of the three methods agree";
    } else if (status_has_value(size->status)) {
        finding_decline(
            size, REASON_NO_FIT,
            text_format(arena,
                        "the methods disagree: vector work gives %g, and scalar work gives %g",
                        size->value.value, by_scalar));
    } else if (isnan(least)) {
        finding_answer(size, by_scalar, "only scalar work gave an answer");
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    const struct curve_point *all_heavy = curves_highest(curves, DIVERGENCE_BASELINE);
    struct curves divergence = curves_series(arena, curves, "divergence");
    struct curves staircase = curves_series(arena, curves, "staircase");
    wave_fit_columns(arena, &divergence, STRIPES_COLUMNS, all_heavy ? all_heavy->y.value : 1,
                     &findings[BY_DIVERGENCE]);
    wave_fit_staircase(arena, &staircase, &findings[BY_STAIRCASE]);
    combine_vector_methods(arena, findings);
    if (curves_has_series(curves, "scalar")) {
        struct curves scalar = curves_series(arena, curves, "scalar");
        wave_fit_staircase(arena, &scalar, &findings[BY_SCALAR_WORK]);
        add_scalar_method(arena, &scalar, findings);
    }
}

const struct probe wavefront_probe = {
    .id = "wavefront",
    .revision = 3,
    .question = "How many work-items run in lockstep?",
    .method = "There are three methods, and each one's curve is compared with what every power of "
              "two would give. In the first, divergence, alternate columns of work-items take a "
              "costly branch, which saves time only where a whole wave skips it. In the second, "
              "the staircase, a kernel with no branch runs in groups of 1 to 129 work-items, and a "
              "partly filled wave costs as much as a full one. On a GPU, a second staircase does "
              "work that is the same for every work-item, which a Radeon runs on its scalar unit. "
              "The driver's claim is shown, but never used.",
    .plot_guide =
        "The divergence curve first falls to about 0.5 at the wave size. The staircase is "
        "flat up to the wave size, and doubles with one work-item more. Where a CPU driver "
        "runs left-over work-items one by one, it is a sawtooth that drops at each multiple "
        "of the wave size. RDNA in wave64 skips an idle half of a wave for vector work, so "
        "there only the scalar staircase shows 64.",
    .limits = "Where the methods disagree the size is inconclusive, and their answers are listed. "
              "A driver that allows only small groups can hide a larger wave. Sizes that are not a "
              "power of two, or above 128, are not found.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .has_wave_modes = true,
    .plan = plan,
    .infer = infer,
};
