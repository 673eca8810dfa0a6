#include "work/residency.h"

enum {
    LOADS_PER_ITERATION = 64,
    /* A prime, so that where the chase ends depends on how long it ran. It fits any cache. */
    NODES = 251,
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct residency_params *params = workload->params;
    for (size_t item = 0; item < launch->group_items; item++) {
        uint32_t sum = (1 + launch->iterations * LOADS_PER_ITERATION) % NODES;
        for (size_t n = 0; n < params->live_values; n++) {
            sum = (sum ^ workload->input[item + n]) + (sum >> 1);
        }
        for (size_t group = 0; group < launch->groups; group++) {
            words[group * launch->group_items + item] = sum;
        }
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct residency_params *own = params;
    workload_define_series(arena, workload, "LIVE", own->live_values, 1);
    workload_define_number(arena, workload, "LIVE_COUNT", own->live_values);
    workload_random_input(arena, workload, WORKLOAD_GROUP_ITEMS + RESIDENCY_MAX_LIVE_VALUES,
                          UINT32_MAX, rng);
    for (uint32_t node = 0; node < NODES; node++) {
        workload->input[node] = (node + 1) % NODES;
    }
    workload->program.file = "occupancy";
    workload->program.if_refused =
        own->live_values ? "the compiler refuses a kernel that keeps this many values in registers"
                         : NULL;
    workload->local_bytes = own->local_bytes ? own->local_bytes : sizeof(uint32_t);
    workload_fix_groups(workload, own->groups, WORKLOAD_GROUP_ITEMS);
    workload->work_per_iteration =
        (double)LOADS_PER_ITERATION / (double)workload->limits.fixed_items;
    workload_declare(workload, "global_load_byte", LOADS_PER_ITERATION * sizeof(uint32_t));
    workload->content.per_iteration /= WORKLOAD_GROUP_ITEMS;
    workload->reference.expect = expect;
}

struct point *residency_add(struct plan *plan, const char *series, double x, const char *x_unit,
                            struct residency_params params)
{
    struct point *point =
        plan_add(plan, label_absolute(series, x, x_unit, "ns"), &params, sizeof(params));
    point->prepare = prepare;
    return point;
}
