#include "model.h"

/* Times are relative to both workloads in order. */
static struct finding overlap_of(double first, double together)
{
    struct curves curves = {0};
    model_add(&curves, "alu_alu_in_order", 1, 1);
    model_add(&curves, "alu_alu_first", 1, first);
    model_add(&curves, "alu_alu", 1, together);
    return model_finding("async", &curves, "alu_alu_single");
}

TEST(overlap_is_a_share_of_the_shorter_workload)
{
    assert_near(overlap_of(0.5, 1).value.value, 0, 0);
    assert_near(overlap_of(0.5, 0.75).value.value, 50, 1e-9);
    assert_near(overlap_of(0.7, 0.7).value.value, 100, 1e-9);
    assert_near(overlap_of(0.5, 1.2).value.value, 0, 0);
}

TEST(impossible_and_lopsided_timings_give_no_number)
{
    assert_int_equal(overlap_of(0.5, 0.1).status, STATUS_INCONCLUSIVE);
    assert_int_equal(overlap_of(0.95, 0.96).status, STATUS_INCONCLUSIVE);
}

RUN_TESTS(ENTRY(overlap_is_a_share_of_the_shorter_workload),
          ENTRY(impossible_and_lopsided_timings_give_no_number))
