/* How fast is local memory, and how is it banked?
 *
 * Bandwidth comes from unrolled reads and writes on a full device, and latency from one
 * work-item's pointer chase. In the stride sweep the time doubles with each power of two until
 * all lanes share one bank, while odd strides stay free. Addresses depend on a run-time step,
 * and what is read or written reaches the output.
 */
#include "fit/bank_fit.h"
#include "fit/stability.h"
#include "work/chase.h"
#include "work/lds_work.h"

#include <math.h>

/* Without broadcast, one address for all lanes costs as much as a full conflict. */
#define MAX_BROADCAST_PENALTY 1.5

/* Where local memory shares its cells with the first cache, as from Volta on, a load from it still
 * takes only about three quarters of the time. */
#define MAX_SHARE_OF_CACHE_TIME 0.9

/* A conflict that costs this much more than its queueing explains is reported as measured, not
 * rounded down. */
#define EXTRA_CONFLICT_COST 1.15

enum {
    /* Lanes that must have different addresses for the worst conflict to show. */
    CONFLICT_LANES = 32,
    /* Wide enough for stride 128, which tells 64 banks from more. */
    WIDE_SPAN = 4096,
    CACHED_BYTES = 4096,
};

enum {
    READ_BANDWIDTH,
    WRITE_BANDWIDTH,
    LATENCY,
    BANKS,
    CONFLICT_PENALTY,
    BROADCAST,
};

static const struct finding_kind kinds[] = {
    [READ_BANDWIDTH] = {"read_bandwidth", "Local memory read", "GB/s", .series = "read",
                        .role = ROLE_LOCAL_READ, .documented = "lds_per_clock",
                        .scaling = SCALING_RATE,
                        .meaning =
                            "The rate at which the whole device reads local memory, which AMD "
                            "calls LDS and NVIDIA shared memory. It is for the fastest access "
                            "size, with neighbouring work-items at neighbouring addresses."},
    [WRITE_BANDWIDTH] = {"write_bandwidth", "Local memory write", "GB/s", .series = "write",
                         .documented = "lds_per_clock", .scaling = SCALING_RATE,
                         .meaning =
                             "The rate at which the whole device writes local memory, which AMD "
                             "calls LDS and NVIDIA shared memory. It is for the fastest access "
                             "size, with neighbouring work-items at neighbouring addresses."},
    [LATENCY] =
        {"latency", "Local memory latency", "ns", .series = "latency", .role = ROLE_LOCAL_LATENCY,
         .scaling = SCALING_LATENCY,
         .meaning =
             "The time that one work-item waits for a load from local memory. If it is no shorter "
             "than that of the first cache, local memory may be ordinary memory, as on a CPU."},
    [BANKS] =
        {"banks", "Local memory banks", "banks", .series = "stride", .precision = PRECISION_EXACT,
         .role = ROLE_LOCAL_BANKS, .reported = "local_memory_banks", .documented = "banks",
         .meaning =
             "The number of parts of local memory that can each serve one 4-byte word at the same "
             "time. Lanes that read words this many apart meet in one bank, and must take turns."},
    [CONFLICT_PENALTY] =
        {"conflict_penalty", "Cost of the worst bank conflict", "x", .series = "stride",
         .meaning = "How many lanes take turns when all of them read different words of one bank, "
                    "which is the worst slowdown that a conflict can cause. The note gives the "
                    "measured slowdown, which the loop's other costs usually make lower."},
    [BROADCAST] =
        {"broadcast", "Broadcast of one word to all lanes", "flag", .series = "stride",
         .precision = PRECISION_EXACT,
         .meaning = "Whether local memory serves one word to all the lanes that ask for it at the "
                    "same time. If not, reading a shared value costs as much as a bank conflict."},
};

static void add_strides(struct plan *plan, const unsigned *strides, size_t count)
{
    double wide_bytes = WIDE_SPAN * sizeof(uint32_t) + LDS_READ_TAIL_BYTES;
    bool roomy = properties_number(plan->device, "local_memory_bytes") > wide_bytes;
    unsigned span = roomy ? WIDE_SPAN : WIDE_SPAN / 2;
    for (size_t i = 0; i < count; i++) {
        struct lds_params params = {1, span, strides[i], .min_group_items = CONFLICT_LANES};
        if (strides[i] * CONFLICT_LANES <= span) {
            plan_add(plan, label_relative("stride", strides[i], "words", "stride", 1), &params,
                     sizeof(params))
                ->prepare = lds_prepare_read;
        }
    }
}

/* The same chase through global memory, in a set that fits any first cache. */
static void add_cache_latency(struct plan *plan)
{
    struct chase_table *table = arena_alloc(plan->arena, 1, sizeof(*table));
    *table = (struct chase_table){"cached", {chase_set_in(CACHED_BYTES, 1)}};
    struct chase_params params = {table, .path = CHASE_GLOBAL};
    plan_add(plan, label_absolute("cache_latency", CACHED_BYTES, "B", "ns"), &params,
             sizeof(params))
        ->prepare = chase_prepare;
}

static void plan(struct plan *plan)
{
    static const unsigned quick_strides[] = {0, 1, 2, 4, 8, 16, 17, 32, 33, 64, 128};
    static const unsigned more_strides[] = {3, 6, 12, 24, 48};
    for (unsigned lanes = 1; lanes <= 4; lanes *= 2) {
        struct lds_params params = {lanes, WORKLOAD_GROUP_ITEMS, 1, 1,
                                    traits_is_rusticl(plan->device) &&
                                        !traits_is_rusticl_terascale(plan->device)};
        plan_add(plan, label_absolute("read", 4.0 * lanes, "B", "GB/s"), &params, sizeof(params))
            ->prepare = lds_prepare_read;
        plan_add(plan, label_absolute("write", 4.0 * lanes, "B", "GB/s"), &params, sizeof(params))
            ->prepare = lds_prepare_write;
    }
    plan_add(plan, label_absolute("latency", 4.0 * LDS_CHASE_WORDS, "B", "ns"), NULL, 0)->prepare =
        lds_prepare_chase;
    add_cache_latency(plan);
    add_strides(plan, quick_strides, COUNT_OF(quick_strides));
    if (plan->effort != EFFORT_QUICK) {
        add_strides(plan, more_strides, COUNT_OF(more_strides));
    }
}

static void infer_bandwidth(struct arena *arena, const struct curves *curves, const char *series,
                            struct finding *finding)
{
    const struct curve_point *best = curves_peak(arena, curves, series);
    if (best) {
        finding_from_point(finding, best,
                           text_format(arena, "the fastest kernel made %g-byte accesses", best->x));
    }
}

static void infer_worst_conflict(struct arena *arena, const struct bank_fit *fit,
                                 struct finding *finding)
{
    finding_from_ratio(finding, fit->conflicts, fit->unit, "");
    if (!status_has_value(finding->status)) {
        return;
    }
    double measured = finding->value.value;
    const char *note =
        text_format(arena, "stride %u took %.1f times as long as stride 1", fit->banks, measured);
    if (measured <= EXTRA_CONFLICT_COST * fit->least_ways) {
        finding_answer(finding, fit->least_ways, "");
    }
    if (fit->is_lower_bound) {
        finding->value.low = fmin(finding->value.low, finding->value.value);
        finding->value.high = NAN;
        finding->note =
            text_format(arena, "at least this, since wider strides may cost more; %s", note);
    } else if (fit->least_ways < fit->most_ways) {
        finding->value.low = fmin(finding->value.low, finding->value.value);
        finding->value.high = fmax(finding->value.high, fmax(finding->value.value, fit->most_ways));
        finding->note =
            text_format(arena, "at least this, since other costs can hide part of it; %s", note);
    } else {
        finding->note =
            text_format(arena, "%u lanes take turns at one bank; %s", fit->most_ways, note);
    }
}

static double bank_count(struct arena *arena, const struct curves *strides, const void *context)
{
    (void)context;
    return bank_fit(arena, strides, "stride").banks;
}

static double flatness(struct arena *arena, const struct curves *strides, const void *context)
{
    (void)context;
    return bank_fit(arena, strides, "stride").is_flat ? STABILITY_YES : STABILITY_NO;
}

static double broadcasting(struct arena *arena, const struct curves *strides, const void *context)
{
    (void)arena;
    (void)context;
    return curves_at(strides, "stride", 0)->y.value <=
                   MAX_BROADCAST_PENALTY * curves_at(strides, "stride", 1)->y.value
               ? STABILITY_YES
               : STABILITY_NO;
}

static double conflict_ways(struct arena *arena, const struct curves *strides, const void *context)
{
    (void)context;
    return bank_fit(arena, strides, "stride").least_ways;
}

static void infer_banks(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    struct curves strides = curves_series(arena, curves, "stride");
    struct bank_fit fit = bank_fit(arena, &strides, "stride");
    struct finding *banks = &findings[BANKS];
    if (fit.is_flat && stability_confirm(&strides, flatness, NULL, 1, banks)) {
        finding_decline(banks, REASON_ABSENT,
                        "local memory has no banks here, since large strides don't stay at 4 times "
                        "the cost of stride 1");
    } else if (fit.banks && stability_confirm(&strides, bank_count, NULL, 1, banks)) {
        finding_answer(banks, fit.banks,
                       fit.is_paired ? "there are 32 banks of 8 bytes, which count as 64 banks of 4"
                                     : "each bank is counted as 4 bytes wide");
        if (fit.is_lower_bound) {
            banks->value.high = NAN;
            banks->note = text_format(arena,
                                      "there are at least %u, since the time doubles up to that "
                                      "stride, and the sweep ends before it could level off",
                                      fit.banks);
        }
    } else if (!*banks->note) {
        banks->note = fit.doubt;
    }
    if (!status_has_value(banks->status)) {
        const char *note = finding_is_absent(banks)
                               ? "without banks, lanes have no conflicts"
                               : "this needs the number of banks, which is not known";
        finding_decline(&findings[CONFLICT_PENALTY], banks->reason, note);
        finding_decline(&findings[BROADCAST], banks->reason, note);
        return;
    }
    infer_worst_conflict(arena, &fit, &findings[CONFLICT_PENALTY]);
    if (status_has_value(findings[CONFLICT_PENALTY].status) &&
        stability_doubt(&strides, conflict_ways, NULL, 1)) {
        findings[CONFLICT_PENALTY].status = STATUS_NOISY;
    }
    if (curves_at(&strides, "stride", 0) &&
        stability_confirm(&strides, broadcasting, NULL, 1, &findings[BROADCAST])) {
        bool served_at_once = broadcasting(arena, &strides, NULL) == STABILITY_YES;
        finding_answer(&findings[BROADCAST], served_at_once,
                       served_at_once ? "lanes that read the same word are served at once"
                                      : "lanes that read the same word have to take turns");
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_bandwidth(arena, curves, "read", &findings[READ_BANDWIDTH]);
    infer_bandwidth(arena, curves, "write", &findings[WRITE_BANDWIDTH]);
    const struct curve_point *chase = curves_highest(curves, "latency");
    if (chase) {
        finding_from_point(&findings[LATENCY], chase, "each load waits for the one before");
    }
    const struct curve_point *cached = curves_highest(curves, "cache_latency");
    if (chase && cached && chase->y.value >= MAX_SHARE_OF_CACHE_TIME * cached->y.value) {
        const char *remark = "local memory is no faster than a cache, so it may be ordinary memory";
        for (size_t i = READ_BANDWIDTH; i <= LATENCY; i++) {
            if (status_has_value(findings[i].status)) {
                findings[i].note = text_join(arena, findings[i].note, "; ", remark);
            }
        }
    }
    infer_banks(arena, curves, findings);
}

const struct probe lds_probe = {
    .id = "lds",
    .revision = 2,
    .question = "How fast is local memory, and how is it banked?",
    .method =
        "Every work-item of a full device reads or writes 128 bytes an iteration, in accesses of "
        "4, 8 or 16 bytes, with no barrier in the timed loop. For latency, one work-item follows a "
        "chain of pointers in random order, and the same is done in cached global memory. Then "
        "neighbouring work-items read words a stride apart. The bank count is the stride at which "
        "the penalty stops growing, provided that the penalty is at least 4x and the other strides "
        "follow the pattern. At stride 0 all work-items read the same word, which tests broadcast.",
    .plot_guide =
        "Bandwidth is for the whole device. With banks, time doubles at each power-of-two "
        "stride up to the bank count and then stays level, while odd strides cost nothing. "
        "A flat sweep means no banks, as on a CPU.",
    .limits =
        "Banks are counted in 4-byte words, so Kepler's 32 banks of 8 bytes can show as 64. A "
        "sweep that ends while the time still doubles gives a lower bound. The "
        "worst conflict is the number of lanes that take turns at one bank, counted from how often "
        "the time doubles. Where that seems fewer than the banks, it is a lower bound. Latency "
        "includes turning an index into an address. A compiler may pair two accesses in one "
        "instruction, and Mesa makes a 16-byte access as a pair of 8-byte ones.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
