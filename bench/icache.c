/* How long can a loop be before its instructions no longer fit a cache?
 *
 * One wave runs independent instructions, in a loop whose length is chosen at run time. Its rate
 * is level while the loop fits an instruction cache, and falls where it no longer does.
 */
#include "fit/level_finding.h"
#include "probe/probe.h"

#include <math.h>

enum {
    /* These three are as in icache.cl. */
    PART = 128,
    CHAINS = 8,
    INTEGER_CHAINS = 4,

    /* This is twice what the 128 KiB of a recent GeForce hold. Drivers take seconds to compile
     * it. */
    LONGEST = 16384,

    /* No GPU needs a second wave for this many. */
    GPU_ITEMS = 8,
    /* A chain of floats counts its steps, and is exact up to 2^24. */
    MAX_FLOAT_STEPS = 16000000,
    INTEGER_STEP = 257,
    KNOWN_BITS = 0x3fffffff,
};

/* The longest loop must keep this share of the rate, before a curve is said to show no cache. */
#define LEAST_HELD_SHARE 0.9
#define MAX_RISES 1

static const struct finding_kind kinds[] = {
    {"level1_size", "Level 1 instruction cache", "instructions", .series = "loop",
     .precision = PRECISION_COARSE, .role = ROLE_INSTRUCTION_CACHE,
     .meaning =
         "The longest loop that one wave runs at full speed, counted in this probe's instructions "
         "and not in bytes. A longer loop waits for instructions from the next cache."},
    {"level2_size", "Level 2 instruction cache", "instructions", .series = "loop",
     .precision = PRECISION_COARSE, .optional = true,
     .meaning = "The longest loop before the rate drops a second time, counted in this probe's "
                "instructions. It is listed only where the curve shows such a level."},
    {"level3_size", "Level 3 instruction cache", "instructions", .series = "loop",
     .precision = PRECISION_COARSE, .optional = true,
     .meaning = "The longest loop before the rate drops a third time, counted in this probe's "
                "instructions. It is listed only where the curve shows such a level."},
};

struct loop_params {
    unsigned length;
    unsigned longest;
    bool on_cpu;
};

/* Either way, each chain takes one step for every eight instructions. */
static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct loop_params *params = workload->params;
    uint32_t gain =
        launch->iterations * (params->length / CHAINS) * (params->on_cpu ? INTEGER_STEP : 1);
    for (size_t item = 0; item < launch->group_items; item++) {
        for (size_t chain = 0; chain < (params->on_cpu ? INTEGER_CHAINS : CHAINS); chain++) {
            words[item] += workload->input[item * CHAINS + chain] + gain;
        }
        words[item] &= KNOWN_BITS;
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct loop_params *own = params;
    size_t items = own->on_cpu ? 1 : GPU_ITEMS;
    if (own->longest == LONGEST) {
        workload_define(arena, workload, "SECOND_BLOCK", "");
    }
    if (own->on_cpu) {
        workload_define_number(arena, workload, "INTEGER_STEP", INTEGER_STEP);
    } else {
        workload->limits.max_iterations = (uint32_t)fmin(
            workload->limits.max_iterations, (double)(MAX_FLOAT_STEPS * CHAINS) / own->length);
    }
    workload_random_input(arena, workload, items * CHAINS, UINT8_MAX, rng);
    workload_add_uint(arena, workload, own->length / PART);
    workload_add_uint(arena, workload, KNOWN_BITS);
    workload_add_float(arena, workload, 1);
    workload_add_float(arena, workload, 1);
    workload_fix_groups(workload, 1, items);
    workload->work_per_iteration = own->length / (double)items;
    workload->content =
        (struct loop_content){own->on_cpu ? "int_add_or" : "fp32_madd", PART, own->length};
    workload->expected.fill = expect;
}

static unsigned longest_for(const struct plan *plan)
{
    return plan_is_quick_on_cpu(plan) ? LONGEST / 2 : LONGEST;
}

static void add_length(struct plan *plan, unsigned length)
{
    struct loop_params params = {length, longest_for(plan), traits_is_cpu(plan->device)};
    plan_add(plan, label_absolute("loop", length, "instructions", "GOP/s"), &params, sizeof(params))
        ->prepare = prepare;
}

/* Short loops fit any cache, so only the long ones have a length between two powers of two. */
static void plan(struct plan *plan)
{
    for (unsigned length = PART; length <= longest_for(plan); length *= 2) {
        add_length(plan, length);
        if (length >= 4 * PART && length < longest_for(plan)) {
            add_length(plan, length + length / 2);
        }
    }
    /* A step needs two points after it, also where it comes late. */
    add_length(plan, longest_for(plan) / 8 * 7);
}

static void add_between(struct plan *plan, const char *series, double x)
{
    if (text_is(series, "loop") && (unsigned)x % PART == 0) {
        add_length(plan, (unsigned)x);
    }
}

static void refine(struct plan *plan, const struct curves *so_far)
{
    struct places lengths = level_fit_search(plan->arena, so_far, "loop", true, PART);
    for (size_t i = 0; plan->refinements == 0 && i < lengths.count; i++) {
        add_length(plan, (unsigned)lengths.items[i]);
    }
}

/* The shortest loops lose most to their branches, so the rate may climb at first. After that, a
 * longer loop can't be faster. One slow timing may feign that, but several make no curve. */
static bool only_falls(const struct curves *series)
{
    size_t rises = 0;
    size_t i = 1;
    while (i < series->count && series->items[i].y.value > series->items[i - 1].y.value) {
        i++;
    }
    for (; i < series->count; i++) {
        rises += LEAST_HELD_SHARE * series->items[i].y.value > series->items[i - 1].y.value;
    }
    return rises <= MAX_RISES;
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    struct curves series = curves_series(arena, curves, "loop");
    struct levels levels = level_fit(arena, &series, true);
    if (levels.count == 0 || !only_falls(&series)) {
        findings->note =
            series.count > 0 ? "the curve has no flat part, which is how a cache shows" : "";
        return;
    }
    double level = series.items[levels.items->typical].y.value;
    bool is_hidden = levels.hidden || series.items->y.value > LEVEL_FIT_LEAST_STEP * level;
    if (is_hidden) {
        finding_decline(findings, REASON_HIDDEN,
                        "the first cache level is too small to show as a flat part of the curve");
    } else if (!levels.items->is_cache &&
               !(series.items[series.count - 1].y.value >= LEAST_HELD_SHARE * level)) {
        findings->note = "the rate starts to fall, but by too little to tell where a cache ends";
    } else if (!levels.items->is_cache && level_confirm_cost(&series, &levels, 0, findings)) {
        finding_decline(findings, REASON_ABSENT,
                        "the rate holds up to the longest loop, so no cache was seen to run out");
    }
    for (size_t i = 0; i < levels.count && i + is_hidden < COUNT_OF(kinds); i++) {
        struct finding *size = &findings[i + is_hidden];
        if (levels.items[i].is_cache && i >= levels.numbered) {
            finding_decline(size, REASON_HIDDEN, LEVEL_UNNUMBERED);
        } else if (levels.items[i].is_cache &&
                   level_confirm_cost(&series, &levels, i + levels.hidden, size)) {
            level_answer_size(&series, &levels, i, size);
        }
    }
}

const struct probe icache_probe = {
    .id = "icache",
    .revision = 1,
    .question = "How long can a loop be before its instructions no longer fit a cache?",
    .method = "A single wave runs a loop of 128 to 16,384 independent instructions: multiply-adds "
              "on a GPU, and integer arithmetic on a CPU. One kernel serves for every length, by "
              "jumping out of its loop's body early. A cache level shows as a flat part of the "
              "curve, and its size is the longest loop before the rate drops.",
    .plot_guide =
        "Each step down is an instruction cache running out. A kernel whose hot loop is "
        "longer than that waits for its instructions, unless other waves have work to do.",
    .limits =
        "Sizes are in this kernel's instructions, which take from 4 to 16 bytes on different "
        "devices. Two that a compiler packs together, as on CDNA 2 and 3, count as two. A level is "
        "missed where the next one keeps up with a single wave. On a CPU, the first level may be "
        "the cache of decoded instructions. A quick run on a CPU stops at 8,192 instructions.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .refine = refine,
    .add_between = add_between,
    .infer = infer,
};
