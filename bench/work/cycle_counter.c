#include "work/cycle_counter.h"

enum {
    CYCLES_PER_ITERATION = 4096,
    MADDS_IN_PASS = 128,
    /* A chain takes 16 steps in a pass of at least 32 cycles, and floats are exact up to 2^24. */
    MAX_ITERATIONS = 8000,
};

struct counter_params {
    size_t groups;
    size_t group_items;
    bool inline_ptx;
    bool kernel_clock;
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    words[0] = workload->input[0] + launch->iterations;
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct counter_params *own = params;
    workload_define_number(arena, workload, "CYCLES", CYCLES_PER_ITERATION);
    if (own->inline_ptx) {
        workload_define_number(arena, workload, "INLINE_PTX", 1);
    } else if (own->kernel_clock) {
        workload_define_number(arena, workload, "KERNEL_CLOCK", 1);
        workload->program.options = "-cl-std=CL3.0";
    }
    workload_random_input(arena, workload, own->group_items, UINT8_MAX, rng);
    for (size_t i = 1; i < own->group_items; i++) {
        workload->input[i] = workload->input[0];
    }
    workload_add_float(arena, workload, 1);
    workload_add_float(arena, workload, 1);
    workload->program.file = "cycle_counter";
    workload->program.if_refused = "the compiler offers no cycle counter";
    workload->program.unadvertised = true;
    workload_fix_groups(workload, own->groups, own->group_items);
    workload->limits.max_iterations = MAX_ITERATIONS;

    /* All work-items count the same cycles, and one in each nanosecond is 1,000 MHz. */
    workload->work_per_iteration =
        1000 * (double)CYCLES_PER_ITERATION / (double)workload->limits.fixed_items;
    workload->content = (struct loop_content){"fp32_madd", MADDS_IN_PASS, 0};
    workload->expected.period = 1;
    workload->expected.fill = expect;
}

void cycle_counter_add(struct plan *plan, struct point_label label, size_t groups,
                       size_t group_items)
{
    struct counter_params params = {groups, group_items, traits_capability(plan->device) > 0,
                                    traits_has(plan->device, "cl_khr_kernel_clock")};
    plan_add(plan, label, &params, sizeof(params))->prepare = prepare;
}
