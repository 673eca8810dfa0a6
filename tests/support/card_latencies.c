/* What the kernels that wait on latencies cost on a modelled card. */
#include "modelled_card.h"

#include "work/residency.h"
#include "work/spaced_chase.h"

/* All in multiples of the time of a hit in the first cache. */
#define MISS 3.0
#define TLB_MISS 2.0

/* The occupancy kernel's own registers, and how registers are handed out. */
#define OWN_REGISTERS 6
#define REGISTER_GRANULE 8

static double groups_held(const struct card_design *design, const struct workload *workload)
{
    const struct residency_params *params = workload->params;
    double registers =
        REGISTER_GRANULE * ceil((double)(params->live_values + OWN_REGISTERS) / REGISTER_GRANULE);
    double items = fmin(design->resident_items, design->registers / registers);
    return floor(fmin(items / WORKLOAD_GROUP_ITEMS,
                      design->local_capacity_bytes / (double)workload->local_bytes));
}

/* A cycle that overfills the cache with a line for each node always misses. Where nodes share
 * lines, those that are in the cache still hit. */
static double chase_time(const struct card_design *design, const struct spaced_chase *chase)
{
    double stride = (double)chase->stride_bytes;
    double fill = chase->nodes * fmin(stride, design->line_bytes) / design->cache_bytes;
    double missing = fill <= 1 ? 0 : stride >= design->line_bytes ? 1 : 1 - 1 / fill;
    double untranslated = fmax(0, 1 - design->tlb_reach_bytes / (chase->nodes * stride));
    double first = 1 + missing * (MISS - 1) + untranslated * TLB_MISS;
    if (!chase->second_bytes) {
        return first;
    }
    return (first + (chase->second_bytes < design->fetch_bytes ? 1 : MISS)) / 2;
}

struct card_cost card_latency_of(const struct card_design *design, const struct workload *workload)
{
    const char *file = workload->program.file ? workload->program.file : "";
    double count = workload->content.per_iteration;
    double load_clocks =
        workload->content.in_body / sizeof(uint32_t) * design->cache_latency_clocks;
    struct card_cost cost = {.groups_at_once = 1};
    if (text_is(file, "occupancy")) {
        cost = (struct card_cost){load_clocks,
                                  .groups_at_once = fmax(1, groups_held(design, workload))};
    } else if (text_is(file, "lines")) {
        cost.wave_clocks = load_clocks * chase_time(design, workload->params);
    } else if (text_is(file, "icache")) {
        cost.wave_clocks = count * (count > design->cached_instructions ? MISS : 1);
    } else if (text_is(file, "instructions")) {
        cost.wave_clocks = count * design->alu_latency_clocks;
    } else if (text_is(file, "cycle_counter")) {
        cost.wave_clocks =
            workload->work_per_iteration * (double)workload->limits.fixed_items / 1000;
    } else if (strstr(workload->program.defines, "LATENCY 1")) {
        cost.wave_clocks = count * (workload->buffers.count ? MISS * design->cache_latency_clocks
                                                            : design->local_latency_clocks);
    } else {
        cost.groups_at_once = 0;
    }
    return cost;
}
