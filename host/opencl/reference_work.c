#include "opencl/reference_work.h"

enum {
    SEEDS = 256,
    CHAINS = 10, /* as in reference.cl */
    CPU_LANES = 8,
    STEPS_PER_ITERATION = 16,
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    uint32_t counts = CHAINS * *(const uint32_t *)workload->params;
    for (size_t i = 0; i < SEEDS; i++) {
        words[i] = counts * (workload->input[i] + launch->iterations * STEPS_PER_ITERATION) +
                   counts * (counts - 1) / 2;
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    uint32_t lanes = *(const uint32_t *)params;
    workload_define_number(arena, workload, "SEEDS", SEEDS);
    workload_define_number(arena, workload, "LANES", lanes);
    workload_random_input(arena, workload, SEEDS, SEEDS - 1, rng);
    workload_add_float(arena, workload, 1);
    workload_add_float(arena, workload, 1);
    workload->work_per_iteration = 2.0 * (CHAINS * lanes * STEPS_PER_ITERATION);
    workload_declare(workload, "fp32_madd", workload->work_per_iteration / 2);
    workload->expected.period = SEEDS;
    workload->expected.fill = expect;
}

#define REFERENCE_POINT(lanes)                                                                     \
    {                                                                                              \
        .probe_id = "reference", .label = {"reference", lanes, "", "", "", 0, ""},                 \
        .api = API_OPENCL, .kernel = "", .note = "", .is_helper = true, .prepare = prepare,        \
        .params = &(const uint32_t)                                                                \
        {                                                                                          \
            lanes                                                                                  \
        }                                                                                          \
    }

static const struct point on_gpu = REFERENCE_POINT(1);
static const struct point on_cpu = REFERENCE_POINT(CPU_LANES);

const struct point *opencl_reference_kernel(bool for_cpu)
{
    return for_cpu ? &on_cpu : &on_gpu;
}
