/* How fast are atomic additions, and what does contention cost?
 *
 * Work-items add to one counter or to one each, in local or in global memory. The counters' final
 * values are the output, so every addition shows.
 */
#include "probe/probe.h"
#include "work/fibonacci.h"

enum {
    ADDS_PER_ITERATION = 4,
    CHAINED_ADDS_PER_ITERATION = 64,
    /* 256 KiB, which fits the L2 of all but the oldest cards. */
    GLOBAL_COUNTERS = 1 << 16,
};

enum {
    RATES = 4,
    POINTS = RATES + 2,
    LOCAL_PENALTY = POINTS,
    GLOBAL_PENALTY
};

/* Local before global, and within each spread before contended. */
static const struct finding_kind kinds[] = {
    {"local_spread", "Local additions to separate counters", "GOP/s", .series = "local_spread",
     .scaling = SCALING_RATE,
     .meaning = "The rate of atomic additions in local memory, where each work-item of a group has "
                "its own counter. This is the best case, since no addition waits for another."},
    {"local_contended", "Local additions to one counter", "GOP/s", .series = "local_contended",
     .scaling = SCALING_RATE,
     .meaning =
         "The rate of atomic additions in local memory, where a whole group shares one counter. "
         "One addition for each compute unit in each clock means that lanes take turns."},
    {"global_spread", "Global additions to separate counters", "GOP/s", .series = "global_spread",
     .role = ROLE_ATOMIC_RATE,
     .meaning = "The rate of atomic additions in global memory, spread over 65,536 counters. This "
                "is the best case, since few additions meet at one address."},
    {"global_contended", "Global additions to one counter", "GOP/s", .series = "global_contended",
     .meaning =
         "The rate of atomic additions in global memory, where the whole device shares one "
         "counter. It is the most that a single counter, such as the head of a queue, can take."},
    {"local_latency", "Latency of a local addition", "ns", .series = "local_latency",
     .scaling = SCALING_LATENCY,
     .meaning = "The time that one work-item waits for an atomic addition in local memory to give "
                "back the old value. Code that needs that value pays this for each addition."},
    {"global_latency", "Latency of a global addition", "ns", .series = "global_latency",
     .scaling = SCALING_LATENCY,
     .meaning = "The time that one work-item waits for an atomic addition in global memory to give "
                "back the old value. Code that needs that value pays this for each addition."},
    [LOCAL_PENALTY] =
        {"local_penalty", "Cost of local contention", "x", .series = "local_spread local_contended",
         .meaning =
             "How many times as slow local atomic additions are when a group shares one counter as "
             "when each work-item has its own. 1 means that sharing costs nothing."},
    [GLOBAL_PENALTY] =
        {"global_penalty", "Cost of global contention", "x",
         .series = "global_spread global_contended",
         .meaning =
             "How many times as slow global atomic additions are when the device shares one "
             "counter as when they are spread over many. 1 means that sharing costs nothing."},
};

struct atomic_params {
    bool global;
    bool contended;
    bool is_chained; /* one work-item, each of whose additions waits for the one before */
    bool loops_over_lanes;
    const char *extension; /* NULL where atomics are part of the language */
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct atomic_params *params = workload->params;
    size_t adders = launch->group_items * (params->global ? launch->groups : 1);
    uint32_t each = (uint32_t)(ADDS_PER_ITERATION *
                               ((uint64_t)launch->iterations * (launch->iterations + 1) / 2));
    for (size_t i = 0; i < workload->expected.period; i++) {
        size_t sharing =
            params->contended ? adders : (adders + GLOBAL_COUNTERS - 1 - i) / GLOBAL_COUNTERS;
        words[i] = workload->input[0] + (uint32_t)sharing * each;
    }
}

static void expect_chained(const struct workload *workload, const struct launch *launch,
                           uint32_t *words)
{
    words[0] =
        fibonacci_term(1, workload->input[0], launch->iterations * CHAINED_ADDS_PER_ITERATION);
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct atomic_params *own = params;
    uint32_t counters = own->global ? GLOBAL_COUNTERS : WORKLOAD_GROUP_ITEMS;
    if (own->extension) {
        workload_enable(arena, workload, own->extension);
    }
    workload_define(arena, workload, "ADD", own->extension ? "atom_add" : "atomic_add");
    workload_define_number(arena, workload, own->global ? "COUNTERS" : "LOCAL", counters);
    workload_random_input(arena, workload, 1, UINT32_MAX, rng);
    workload_add_uint(arena, workload, own->contended ? 0 : counters - 1);
    if (own->global) {
        workload_add_buffer(
            arena, workload,
            (struct shared_buffer){"counters", BUFFER_DEVICE, counters, buffer_fill_random, NULL});
    }
    if (own->is_chained) {
        workload_define_number(arena, workload, "LATENCY", 1);
        workload_fix_groups(workload, 1, 1);
        workload->program.if_refused =
            own->global ? "the compiler has no global atomic that gives back a value" : NULL;
    } else if (own->global) {
        workload->untimed.before_items = counters;
        workload->untimed.has_before = workload->untimed.has_after = true;
    }
    unsigned adds = own->is_chained ? CHAINED_ADDS_PER_ITERATION : ADDS_PER_ITERATION;
    if (own->loops_over_lanes) {
        /* llvmpipe loops over the lanes for each atomic, and counts that against its limit. */
        workload->limits.max_iterations = WORKLOAD_MAX_LOOP_ITERATIONS / (adds * 32);
    }
    workload->work_per_iteration = adds;
    workload_declare(workload, "atomic", adds);
    workload->expected.period = own->global && !own->contended ? counters : 1;
    workload->expected.fill = own->is_chained ? expect_chained : expect;
}

static void plan(struct plan *plan)
{
    for (size_t i = 0; i < POINTS; i++) {
        struct atomic_params params = {.global = text_starts_with(kinds[i].series, "global"),
                                       .contended = i < RATES && i % 2,
                                       .is_chained = i >= RATES,
                                       .loops_over_lanes = traits_is_cpu(plan->device) &&
                                                           traits_is_rusticl(plan->device)};
        if (!traits_is_past_1_0(plan->device)) {
            params.extension = params.global ? "cl_khr_global_int32_base_atomics"
                                             : "cl_khr_local_int32_base_atomics";
        }
        struct point *point = plan_add(plan, label_absolute(kinds[i].series, 4, "B", kinds[i].unit),
                                       &params, sizeof(params));
        point->prepare = prepare;
        if (params.extension && !traits_has(plan->device, params.extension)) {
            point->unsupported =
                text_format(plan->arena, "the driver doesn't offer %s", params.extension);
        } else if (params.global && traits_is_rusticl_terascale(plan->device)) {
            point->unsupported = TRAITS_CRASHES_MESA;
        }
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_peaks(arena, kinds, POINTS, curves, findings);
    infer_wrap_notes(arena, findings, POINTS, "the kernel ran with ", "");
    for (size_t i = 0; i < 2; i++) {
        finding_from_ratio(&findings[LOCAL_PENALTY + i],
                           curves_peak(arena, curves, kinds[2 * i].series),
                           curves_peak(arena, curves, kinds[2 * i + 1].series), "");
    }
}

const struct probe atomics_probe = {
    .id = "atomics",
    .revision = 2,
    .question = "How fast are atomic additions, and what does contention cost?",
    .method = "Enough work-items to fill the device make atomic additions to 32-bit counters. In "
              "the spread series, each work-item of a group has its own local counter, or one of "
              "65,536 global ones. In the contended series, a group shares one local counter, or "
              "the whole device shares one global counter. Every counter's final value is checked. "
              "For the latency, one work-item adds the value that its last addition gave back.",
    .plot_guide =
        "A contended local rate of one addition for each unit in each clock means that a "
        "wave's lanes take turns. The contended global rate is that of the one slice of the "
        "cache that holds the counter.",
    .limits = "The kernels for the rates ignore the value that an addition gives back, so hardware "
              "can send one without waiting. Code that needs that value is slower. A CPU driver "
              "may use plain additions in local memory, since a group runs on one thread.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
