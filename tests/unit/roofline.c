/* The ridge, on modelled cards and from modelled curves. */
#include "model.h"
#include "modelled_card.h"
#include "reduce/derive.h"

static const struct {
    const struct card_design *design;
    double fp32_rate;
} cards[] = {{&like_hd_5870, 2720},
             {&like_hd_7970, 3789},
             {&like_rx_7900_xtx, 61440},
             {&like_rtx_4090, 82575}};

TEST(each_modelled_card_s_ridge_is_found)
{
    for (size_t i = 0; i < 4 * COUNT_OF(cards); i++) {
        struct card_design design = *cards[i / 4].design;
        design.reads_stall = i % 4 >= 2;
        struct modelled_run run = modelled_card_run(&design, probe_find("roofline", NULL),
                                                    i % 2 ? EFFORT_QUICK : EFFORT_DEFAULT);
        assert_true(run.longest_launch_ns < 200e6);
        assert_found(&run, "balance", cards[i / 4].fp32_rate / design.memory_rate, 0.1);
        assert_found(&run, "ridge_efficiency", design.reads_stall ? 52 : 100, 0.04);
        arena_free(&scratch);
    }
}

struct roofs {
    double memory_rate;
    double fp32_rate;
    bool takes_turns;
};

static double rate_under(const struct point *point, const void *device)
{
    const struct roofs *roofs = device;
    double slope = point->label.x * roofs->memory_rate;
    return roofs->takes_turns ? 1 / (1 / slope + 1 / roofs->fp32_rate)
                              : fmin(slope, roofs->fp32_rate);
}

/* A finding of a run whose other probes have found those peaks. */
static struct finding beside(struct roofs peaks, const struct curves *curves, const char *name)
{
    struct finding both[] = {
        {"fp64", "fp32_rate", estimate_exact(peaks.fp32_rate), "GFLOP/s", .note = ""},
        {"bandwidth", "read", estimate_exact(peaks.memory_rate), "GB/s", .note = ""}};
    const struct probe *probe = probe_find("roofline", NULL);
    struct finding *found =
        derive_in_run(&scratch, probe, curves, &(struct properties){0},
                      &(struct findings){both, COUNT_OF(both)}, &(struct measured_scale){0});
    return modelled_finding(&(struct modelled_run){.probe = probe, .findings = found}, name);
}

TEST(the_run_s_peaks_are_the_roofs)
{
    struct roofs roofs = {1000, 80000, true};
    struct curves curves = model_curves("roofline", EFFORT_DEFAULT, rate_under, &roofs);
    assert_near(beside(roofs, &curves, "balance").value.value, 80, 1e-6);
    assert_near(beside(roofs, &curves, "ridge_efficiency").value.value, 50, 0.01);
    assert_near(beside(roofs, &curves, "arithmetic_roof").value.value, 80000, 1e-6);
    assert_near(beside(roofs, &curves, "arithmetic_share").value.value, 94.1, 1e-3);
    assert_near(beside(roofs, &curves, "memory_share").value.value, 99.2, 1e-3);
}

TEST(a_sweep_that_passes_a_peak_raises_that_roof)
{
    struct curves curves =
        model_curves("roofline", EFFORT_DEFAULT, rate_under, &(struct roofs){100, 2000, false});
    struct roofs held_back = {50, 2000, false};
    assert_near(beside(held_back, &curves, "balance").value.value, 20, 1e-6);
    assert_near(beside(held_back, &curves, "ridge_efficiency").value.value, 100, 1e-6);
    assert_near(beside(held_back, &curves, "memory_share").value.value, 200, 1e-6);
}

TEST(a_ridge_between_distant_points_has_an_interval_that_holds_the_truth)
{
    for (int turns = 0; turns <= 1; turns++) {
        struct roofs roofs = {1000, 28000, turns};
        struct curves curves = model_curves("roofline", EFFORT_DEFAULT, rate_under, &roofs);
        struct finding found = beside(roofs, &curves, "ridge_efficiency");
        double truth = turns ? 50 : 100;
        assert_int_equal(found.status, STATUS_NOISY);
        assert_true(found.value.low <= truth && truth <= found.value.high + 1e-9);
    }
}

TEST(a_sweep_that_stays_under_one_roof_has_no_ridge)
{
    static const struct roofs beyond[] = {{10, 1e6, false}, {1000, 300, false}};
    for (size_t i = 0; i < COUNT_OF(beyond); i++) {
        struct curves curves = model_curves("roofline", EFFORT_DEFAULT, rate_under, &beyond[i]);
        assert_declined("roofline", &curves, 0.02, "balance");
        assert_int_equal(beside(beyond[i], &curves, "balance").status, STATUS_INCONCLUSIVE);
    }
}

/* Points that were compiled apart could have dips that say nothing of the hardware. */
TEST(all_points_have_one_source)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    struct plan plan = probe_plan(&scratch, probe_find("roofline", NULL), &gpu, EFFORT_THOROUGH);
    struct workload first = point_workload(&scratch, plan.items, &dice);
    assert_true(plan.count > 10);
    for (size_t i = 1; i < plan.count; i++) {
        assert_string_equal(point_workload(&scratch, &plan.items[i], &dice).program.defines,
                            first.program.defines);
    }
}

RUN_TESTS(ENTRY(each_modelled_card_s_ridge_is_found), ENTRY(the_run_s_peaks_are_the_roofs),
          ENTRY(a_sweep_that_passes_a_peak_raises_that_roof),
          ENTRY(a_ridge_between_distant_points_has_an_interval_that_holds_the_truth),
          ENTRY(a_sweep_that_stays_under_one_roof_has_no_ridge), ENTRY(all_points_have_one_source))
