#include "work/chain_sweep.h"

enum {
    INTEGER_OPERATIONS_PER_ITERATION = 256, /* as in vliw.cl and pixel_vliw.glsl */
    INTEGER_STEP = 3,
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

void chain_sweep_add_counts(struct plan *plan)
{
    static const unsigned counts[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16};
    static const unsigned accumulating_counts[] = {1, 2, 3, 4, 8};
    add_chains(plan, "chains", false, counts, COUNT_OF(counts));
    add_chains(plan, "accumulate", true, accumulating_counts, COUNT_OF(accumulating_counts));
}

void chain_sweep_add_controls(struct plan *plan)
{
    for (unsigned count = plan->effort == EFFORT_QUICK ? CHAIN_SWEEP_BESIDE_ROOT : 1;
         count <= CHAIN_SWEEP_BESIDE_ROOT; count++) {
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

void chain_sweep_prepare(struct arena *arena, const void *params, struct rng *rng,
                         struct workload *workload)
{
    (params ? chains_prepare : prepare_integer)(arena, params, rng, workload);
}
