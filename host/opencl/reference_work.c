#include "opencl/reference_work.h"

enum {
    SEEDS = 256,
    CHAINS = 8, /* as in reference.cl */
    STEPS_PER_ITERATION = 16,
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    for (size_t i = 0; i < SEEDS; i++) {
        words[i] = CHAINS * (workload->input[i] + launch->iterations * STEPS_PER_ITERATION) +
                   CHAINS * (CHAINS - 1) / 2;
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    (void)params;
    workload_define_number(arena, workload, "SEEDS", SEEDS);
    workload_random_input(arena, workload, SEEDS, SEEDS - 1, rng);
    workload_add_float(arena, workload, 1);
    workload_add_float(arena, workload, 1);
    workload->work_per_iteration = 2 * CHAINS * STEPS_PER_ITERATION;
    workload_declare(workload, "fp32_madd", CHAINS * STEPS_PER_ITERATION);
    workload->expected.period = SEEDS;
    workload->expected.fill = expect;
}

const struct point opencl_reference_kernel = {.probe_id = "reference",
                                              .label = {"reference", 0, "", "", "", 0},
                                              .api = API_OPENCL,
                                              .kernel = "",
                                              .note = "",
                                              .is_helper = true,
                                              .prepare = prepare};
