#include "work/spaced_chase.h"

#include "work/chase.h"
#include "work/stream.h"

#define LOADS_PER_ITERATION 64

/* A CPU's first TLB reaches some hundreds of KiB with small pages, and 64 MiB with large ones. */
#define CPU_QUICK_TABLE_BYTES (8 * MIB)
#define CPU_TABLE_BYTES (128 * MIB)

static unsigned nodes_per_iteration(const struct spaced_chase *chase)
{
    return LOADS_PER_ITERATION / (chase->second_bytes ? 2U : 1U);
}

static uint32_t stride_words(const struct spaced_chase *chase)
{
    return (uint32_t)(chase->stride_bytes / sizeof(uint32_t));
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct spaced_chase *chase = workload->params;
    uint32_t place = launch->iterations * nodes_per_iteration(chase) % chase->nodes;
    uint32_t node = chase_node_at(place, chase->nodes);
    uint32_t stride = stride_words(chase);
    words[0] = node * stride + (chase->scatters ? stream_first_tile(node, stride) : 0);
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct spaced_chase *chase = params;
    chase_define_cycle(arena, workload);
    workload_random_input(arena, workload, 1, 0, rng);
    workload_add_uint(arena, workload, chase->nodes);
    workload_add_uint(arena, workload, stride_words(chase));
    workload_add_uint(arena, workload, chase->scatters ? stride_words(chase) : 0);
    workload_add_uint(arena, workload, (uint32_t)(chase->second_bytes / sizeof(uint32_t)));
    workload_add_buffer(arena, workload,
                        (struct shared_buffer){"links", BUFFER_DEVICE,
                                               chase->table_bytes / sizeof(uint32_t),
                                               buffer_fill_random, NULL});
    workload->program.file = "lines";
    workload->untimed.has_before = true;
    workload->untimed.before_items =
        (size_t)(chase->nodes / WORKLOAD_GROUP_ITEMS + 1) * WORKLOAD_GROUP_ITEMS;
    if (chase->on_gpu) {
        workload_define_number(arena, workload, "WARMS_ITSELF", 1);
        workload->limits.fixed_items = workload->limits.group_items;
    } else {
        workload_fix_groups(workload, 1, 1);
    }

    /* Only the first work-item chases, and the others give 0. */
    double items = (double)workload->limits.fixed_items;
    workload->work_per_iteration = nodes_per_iteration(chase) / items;
    workload_declare(workload, "global_load_byte", LOADS_PER_ITERATION * sizeof(uint32_t));
    workload->content.per_iteration /= items;
    workload->expected.fill = expect;
}

size_t spaced_chase_table_bytes(const struct plan *plan)
{
    bool quick = plan->effort == EFFORT_QUICK;
    size_t large_bytes = traits_large_bytes(plan->device, 1, quick);
    size_t cpu_bytes = quick ? CPU_QUICK_TABLE_BYTES : CPU_TABLE_BYTES;
    return traits_is_cpu(plan->device) && cpu_bytes < large_bytes ? cpu_bytes : large_bytes;
}

void spaced_chase_add(struct plan *plan, const char *series, double x, const char *x_unit,
                      struct spaced_chase chase)
{
    chase.nodes = chase_prime_count(chase.nodes);
    chase.table_bytes = spaced_chase_table_bytes(plan);
    chase.on_gpu = !traits_is_cpu(plan->device);
    if (chase.nodes * chase.stride_bytes <= chase.table_bytes) {
        plan_add(plan, label_absolute(series, x, x_unit, "ns"), &chase, sizeof(chase))->prepare =
            prepare;
    }
}
