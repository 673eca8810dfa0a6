/* Whole probes on modelled cards: through calibration, sampling and inference. */
#include "modelled_card.h"

enum {
    TRIALS = 4
};

/* What each card's documents give. Rates are in GFLOP/s and GB/s. */
static const struct answers {
    const struct card_design *design;
    double width;
    double wave;
    double fp32_rate;
    double fp64_ratio;
    double worst_conflict;
    double local_rate;
} cards[] = {
    {&like_hd_5870, 5, 64, 2720, 5, 16, 2176},
    {&like_hd_7970, 1, 64, 3789, 4, 32, 3789},
    {&like_rx_7900_xtx, 2, 32, 61440, 64, 32, 15360},
    {&like_rtx_4090, 1, 32, 82575, 64, 32, 41288},
};

/* Each card runs the probe several times, quickly and at the default effort. */
static void on_each_card(const char *probe,
                         void (*check)(const struct modelled_run *, const struct answers *))
{
    for (size_t i = 0; i < COUNT_OF(cards) * TRIALS; i++) {
        const struct answers *card = &cards[i / TRIALS];
        struct modelled_run run = modelled_card_run(card->design, probe_find(probe, NULL),
                                                    i % 2 ? EFFORT_QUICK : EFFORT_DEFAULT);
        assert_null(run.fatal);
        assert_true(run.longest_launch_ns < 200e6);
        check(&run, card);
        arena_free(&scratch);
    }
}

static void check_vliw(const struct modelled_run *run, const struct answers *card)
{
    assert_found(run, "width", card->width, 0);
    assert_found(run, "ilp_gain", card->design->slots, 0.06);
    assert_true(estimate_spread(modelled_finding(run, "utilisation_1d").value) < 0.25);
}

TEST(vliw_finds_each_width)
{
    on_each_card("vliw", check_vliw);
}

static void check_branch(const struct modelled_run *run, const struct answers *card)
{
    assert_found(run, "granularity", card->wave, 0);
    assert_near(curves_at(&run->curves, "linear", 256)->y.value, 0.5, 0.1);
}

TEST(branch_finds_each_granularity)
{
    on_each_card("branch", check_branch);
}

static void check_wavefront(const struct modelled_run *run, const struct answers *card)
{
    assert_found(run, "size", card->wave, 0);
    assert_string_equal(modelled_finding(run, "size").note, "all three methods agree");
}

TEST(wavefront_finds_each_size)
{
    on_each_card("wavefront", check_wavefront);
}

static void check_lds(const struct modelled_run *run, const struct answers *card)
{
    assert_found(run, "banks", 32, 0);
    assert_found(run, "conflict_penalty", card->worst_conflict, 0);
    assert_found(run, "broadcast", 1, 0);
    assert_found(run, "read_bandwidth", card->local_rate, 0.15);
    assert_found(run, "latency", 1000 * card->design->local_latency_clocks / card->design->full_mhz,
                 0.02);
}

TEST(lds_finds_the_banks_and_the_rates)
{
    on_each_card("lds", check_lds);
}

static void check_fp64(const struct modelled_run *run, const struct answers *card)
{
    assert_found(run, "fp32_rate", card->fp32_rate, 0.03);
    assert_found(run, "ratio", card->fp64_ratio, 0.03);
    assert_string_equal(
        modelled_finding(run, "ratio").note,
        text_format(&scratch, "FP64 runs at close to 1:%g of the FP32 rate", card->fp64_ratio));
}

TEST(fp64_reaches_each_peak_though_the_clock_starts_at_idle)
{
    on_each_card("fp64", check_fp64);
}

/* On an H100, such launches once put the FP32 peak 1.3% above the hardware's. */
TEST(an_uneven_brief_launch_puts_no_rate_above_the_hardware_s)
{
    struct card_design design = like_rtx_4090;
    design.uneven_under_ns = 2e6;
    struct modelled_run run = modelled_card_run(&design, probe_find("fp64", NULL), EFFORT_DEFAULT);
    assert_found(&run, "fp32_rate", 82575, 0.005);
    assert_true(modelled_finding(&run, "fp32_rate").value.value < 1.001 * 82575);
}

TEST(async_tells_a_card_that_overlaps_from_one_that_does_not)
{
    struct modelled_run serial =
        modelled_card_run(&like_hd_7970, probe_find("async", NULL), EFFORT_DEFAULT);
    assert_true(modelled_finding(&serial, "alu_alu_single").value.value < 5);
    assert_found(&serial, "graph_speedup", 1, 0.03);

    struct modelled_run overlapping =
        modelled_card_run(&like_rtx_4090, probe_find("async", NULL), EFFORT_DEFAULT);
    assert_found(&overlapping, "alu_alu_single", 100, 0.03);
    assert_true(modelled_finding(&overlapping, "graph_speedup").value.value > 2);
    assert_non_null(curves_at(&overlapping.curves, "three_queues_end", 12));
}

TEST(a_time_series_lasts_as_long_as_its_effort_says)
{
    struct modelled_run run =
        modelled_card_run(&like_rtx_4090, probe_find("sustained", NULL), EFFORT_DEFAULT);
    assert_near(run.now_ns, 180e9, 0.02);
    assert_found(&run, "throttled", 0, 0);
}

TEST(a_lost_card_ends_the_probe_at_once)
{
    struct card_design design = like_hd_7970;
    design.lost_after_ns = 2e9;
    struct modelled_run run = modelled_card_run(&design, probe_find("fp64", NULL), EFFORT_DEFAULT);
    assert_string_equal(run.fatal, "the modelled card is lost");
    assert_near(run.first_visits_ns, design.lost_after_ns, 0.05);
}

RUN_TESTS(ENTRY(vliw_finds_each_width), ENTRY(branch_finds_each_granularity),
          ENTRY(wavefront_finds_each_size), ENTRY(lds_finds_the_banks_and_the_rates),
          ENTRY(fp64_reaches_each_peak_though_the_clock_starts_at_idle),
          ENTRY(an_uneven_brief_launch_puts_no_rate_above_the_hardware_s),
          ENTRY(async_tells_a_card_that_overlaps_from_one_that_does_not),
          ENTRY(a_time_series_lasts_as_long_as_its_effort_says),
          ENTRY(a_lost_card_ends_the_probe_at_once))
