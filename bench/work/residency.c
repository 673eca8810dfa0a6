#include "work/residency.h"

enum {
    LOADS_PER_ITERATION = 64,
    /* A prime, so that where the chase ends depends on how long it ran. It fits any cache. */
    NODES = 251,
    MOST_VALUES_ON_TERASCALE = 112,
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct residency_params *params = workload->params;
    for (size_t item = 0; item < launch->group_items; item++) {
        uint32_t sum = (1 + launch->iterations * LOADS_PER_ITERATION) % NODES;
        for (size_t n = 0; n < params->live_values; n++) {
            sum = (sum ^ workload->input[item]) + (sum >> 1);
        }
        for (size_t group = 0; group < launch->groups; group++) {
            words[group * launch->group_items + item] = sum;
        }
    }
}

static void fill_cycle(const void *params, size_t first, size_t count, uint32_t *words)
{
    (void)params;
    for (size_t i = 0; i < count; i++) {
        words[i] = (uint32_t)((first + i + 1) % NODES);
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct residency_params *own = params;
    workload_define_series(arena, workload, "LIVE", own->live_values, 1);
    workload_define_number(arena, workload, "LIVE_COUNT", own->live_values);
    workload_define_number(arena, workload, "GROUP_ITEMS", WORKLOAD_GROUP_ITEMS);
    workload_random_input(arena, workload, WORKLOAD_GROUP_ITEMS, UINT32_MAX, rng);
    workload->input[0] = 1;
    workload_add_buffer(arena, workload,
                        (struct shared_buffer){"cycle", BUFFER_DEVICE, NODES, fill_cycle, NULL});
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
    workload->expected.fill = expect;
}

struct point *residency_add(struct plan *plan, const char *series, double x, const char *x_unit,
                            struct residency_params params)
{
    struct point *point =
        plan_add(plan, label_absolute(series, x, x_unit, "ns"), &params, sizeof(params));
    point->prepare = prepare;
    if (params.live_values > MOST_VALUES_ON_TERASCALE &&
        traits_is_rusticl_terascale(plan->device)) {
        point->unsupported = TRAITS_CRASHES_MESA;
    }
    return point;
}
