/* Every point's check must reject what a faulty driver could write. */
#include "testing.h"

static uint32_t *output_after(const struct workload *workload, struct launch launch)
{
    size_t items = launch.groups * launch.group_items;
    uint32_t *words = arena_alloc(&scratch, items + workload->expected.period, sizeof(*words));
    workload->expected.fill(workload, &launch, words);
    for (size_t i = workload->expected.period; workload->expected.period && i < items; i++) {
        words[i] = words[i - workload->expected.period];
    }
    return words;
}

static void check_point(const struct probe *probe, const struct point *point)
{
    struct workload workload = point_workload(&scratch, point, &dice);
    if (!workload.program.file) {
        return; /* it has no output, and what arrives is compared with what was sent */
    }
    size_t groups = workload.limits.fixed_items
                        ? workload.limits.fixed_items / workload.limits.group_items
                        : 100;
    struct launch launch = {groups < 100 ? groups : 100, workload.limits.group_items,
                            .iterations = 40};
    size_t items = launch.groups * launch.group_items;
    uint32_t expected;

    uint32_t *output = output_after(&workload, launch);
    assert_int_equal(workload_first_wrong(&workload, &launch, output, items, &expected), items);
    output[items - 1] ^= 1;
    assert_int_equal(workload_first_wrong(&workload, &launch, output, items, &expected), items - 1);

    static const uint32_t other_iterations[] = {0, 10, 20, 38, 39, 41};
    for (size_t i = 0; i < COUNT_OF(other_iterations); i++) {
        output = output_after(&workload, (struct launch){launch.groups, launch.group_items,
                                                         .iterations = other_iterations[i]});
        if (workload_first_wrong(&workload, &launch, output, items, &expected) == items) {
            fail_msg("%s %s %g: %u iterations pass for 40", probe->id, point->label.series,
                     point->label.x, other_iterations[i]);
        }
    }
}

TEST(rejects_one_wrong_bit_and_a_wrong_iteration_count)
{
    for (size_t p = 0; p < probe_count; p++) {
        struct properties gpu = traits_capable_gpu(&scratch);
        struct plan plan = probe_plan(&scratch, probes[p], &gpu, EFFORT_THOROUGH);
        assert_true(plan.count > 0);
        for (size_t i = 0; i < plan.count; i++) {
            if (plan.items[i].prepare) {
                check_point(probes[p], &plan.items[i]);
            }
        }
    }
}

TEST(rejects_the_other_side_of_a_branch)
{
    struct error error;
    struct properties gpu = traits_capable_gpu(&scratch);
    struct plan plan = probe_plan(&scratch, probe_find("branch", &error), &gpu, EFFORT_QUICK);
    struct launch launch = {48, 256, .iterations = 8};
    const uint32_t *all_heavy = NULL;
    for (size_t i = 0; i < plan.count; i++) {
        struct workload workload = point_workload(&scratch, &plan.items[i], &(struct rng){1});
        uint32_t expected;
        if (i == 0) {
            all_heavy = output_after(&workload, launch);
        } else if (!text_is(plan.items[i].label.series, "branch_free")) {
            assert_int_equal(workload_first_wrong(&workload, &launch, all_heavy,
                                                  workload.expected.period, &expected),
                             0);
        }
    }
}

RUN_TESTS(ENTRY(rejects_one_wrong_bit_and_a_wrong_iteration_count),
          ENTRY(rejects_the_other_side_of_a_branch))
