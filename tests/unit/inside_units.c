/* The probes that look inside a compute unit, on modelled cards and on curves that must give no
 * answer. */
#include "model.h"
#include "modelled_card.h"
#include "work/fibonacci.h"

static const struct card_design *const designs[] = {&like_hd_5870, &like_hd_7970, &like_rx_7900_xtx,
                                                    &like_rtx_4090};

static void on_each_card(const char *probe,
                         void (*check)(const struct modelled_run *, const struct card_design *))
{
    for (size_t i = 0; i < 2 * COUNT_OF(designs); i++) {
        struct modelled_run run = modelled_card_run(designs[i / 2], probe_find(probe, NULL),
                                                    i % 2 ? EFFORT_QUICK : EFFORT_DEFAULT);
        assert_null(run.fatal);
        assert_true(run.longest_launch_ns < 200e6);
        check(&run, designs[i / 2]);
        arena_free(&scratch);
    }
}

static void assert_holds(const struct modelled_run *run, const char *name, double truth)
{
    struct estimate value = modelled_finding(run, name).value;
    if (!(value.low <= truth && truth <= value.high)) {
        fail_msg("%s is %g to %g, which leaves out %g", name, value.low, value.high, truth);
    }
}

static void check_instructions(const struct modelled_run *run, const struct card_design *design)
{
    assert_found(run, "fp32_latency", 1000 * design->alu_latency_clocks / design->full_mhz, 0.02);
    if (!design->has_cycle_counter) {
        assert_int_equal(modelled_finding(run, "clock").status, STATUS_UNSUPPORTED);
        assert_int_equal(modelled_finding(run, "fp32_latency_cycles").status, STATUS_INCONCLUSIVE);
        return;
    }
    assert_found(run, "clock", design->full_mhz, 0.02);
    assert_string_equal(modelled_finding(run, "clock").note,
                        "the clock was read from the cycle counter");
    assert_found(run, "fp32_latency_cycles", design->alu_latency_clocks, 0.02);
}

TEST(instructions_finds_the_clock_where_there_is_a_counter)
{
    on_each_card("instructions", check_instructions);
}

static void check_occupancy(const struct modelled_run *run, const struct card_design *design)
{
    assert_found(run, "units", design->units, 0);
    assert_found(run, "items_per_unit", design->resident_items, 0);
    assert_found(run, "registers", 8 * floor(design->registers / 8.0 / design->resident_items), 0);
    assert_found(run, "local_memory_per_unit", design->local_capacity_bytes, 0.04);
    assert_holds(run, "local_memory_per_unit", design->local_capacity_bytes);
}

TEST(occupancy_finds_what_each_unit_holds)
{
    on_each_card("occupancy", check_occupancy);
}

TEST(the_units_are_found_whatever_the_driver_claims)
{
    static const unsigned claims[] = {42, 84, 168};
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        struct card_design design = like_rx_7900_xtx;
        design.units = 83;
        design.claimed_units = claims[i];
        struct modelled_run run =
            modelled_card_run(&design, probe_find("occupancy", NULL), EFFORT_QUICK);
        check_occupancy(&run, &design);
    }
}

static void check_lines(const struct modelled_run *run, const struct card_design *design)
{
    assert_found(run, "line_size", design->line_bytes, 0);
    assert_found(run, "fetch_size", design->fetch_bytes, 0);
    assert_found(run, "tlb_reach", design->tlb_reach_bytes, 0.3);
    assert_holds(run, "tlb_reach", design->tlb_reach_bytes);
}

TEST(lines_tells_the_line_from_the_fetch)
{
    on_each_card("lines", check_lines);
}

static void check_icache(const struct modelled_run *run, const struct card_design *design)
{
    assert_found(run, "level1_size", design->cached_instructions, 0);
}

TEST(icache_finds_each_size)
{
    on_each_card("icache", check_icache);
}

static void check_atomics(const struct modelled_run *run, const struct card_design *design)
{
    assert_found(run, "local_latency", 1000 * design->local_latency_clocks / design->full_mhz,
                 0.02);
    assert_found(run, "global_latency", 3000 * design->cache_latency_clocks / design->full_mhz,
                 0.02);
}

TEST(atomics_finds_both_latencies)
{
    on_each_card("atomics", check_atomics);
}

/* x starts at `first`, and doubles. */
static struct curves doubling(const char *series, double first, const double *ys, size_t count)
{
    struct curves curves = {0};
    for (size_t i = 0; i < count; i++) {
        model_add(&curves, series, ldexp(first, (int)i), ys[i]);
    }
    return curves;
}

#define DOUBLING(series, first, ...)                                                               \
    doubling(series, first, (const double[]){__VA_ARGS__},                                         \
             sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static struct finding found(const char *probe, struct curves curves, const char *name)
{
    return model_finding(probe, &curves, name);
}

TEST(a_line_needs_one_sharp_step)
{
    assert_near(found("lines", DOUBLING("stride", 8, 2, 2, 2, 6, 6, 6), "line_size").value.value,
                64, 0);
    assert_int_equal(found("lines", DOUBLING("stride", 8, 2, 2, 4, 6, 6, 6), "line_size").status,
                     STATUS_INCONCLUSIVE);
    assert_int_equal(found("lines", DOUBLING("stride", 8, 2, 2, 2, 2, 2, 6), "line_size").status,
                     STATUS_INCONCLUSIVE);
    assert_int_equal(
        found("lines", DOUBLING("stride", 8, 2, 2, 3.2, 3.3, 6, 6), "line_size").status,
        STATUS_INCONCLUSIVE);
}

/* Both curves were measured on a Zen 5, whose lines have 64 bytes. */
TEST(a_tall_step_gives_the_line_despite_a_bump_before_it)
{
    struct curves bumped = DOUBLING("stride", 8, 1.53, 2.26, 1.96, 4.4, 4.37, 4.45);
    assert_near(found("lines", bumped, "line_size").value.value, 64, 0);

    struct curves unsteady = DOUBLING("stride", 8, 1.78, 1.73, 1.95, 5.11, 5.08, 5.41);
    unsteady.items[2].y.high = 2.12;
    assert_near(found("lines", unsteady, "line_size").value.value, 64, 0);
}

static struct finding line_from(const double *by_nodes, struct curves by_stride)
{
    static const double nodes[] = {64, 128, 256, 320, 384, 448, 512, 1024, 2048};
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        model_add(&by_stride, "nodes", nodes[i], by_nodes[i]);
    }
    return found("lines", by_stride, "line_size");
}

/* These curves were measured on a Zen 3, whose first cache holds 512 lines of 64 bytes. */
TEST(conflict_misses_do_not_pass_for_a_longer_line)
{
    static const double usual[] = {1.56, 1.57, 1.59, 1.57, 1.75, 1.88, 2.57, 4.22, 4.13};
    static const double early[] = {1.56, 1.55, 1.57, 2.43, 3.05, 2.9, 2.85, 4.18, 4.51};
    static const double gradual[] = {1.65, 1.68, 1.7, 1.74, 2.05, 2.15, 2.76, 4.37, 4.47};
    assert_near(
        line_from(usual, DOUBLING("stride", 8, 1.57, 1.57, 1.56, 3.95, 3.47, 3.04)).value.value, 64,
        0);
    assert_contains(
        line_from(early, DOUBLING("stride", 8, 1.56, 1.57, 1.57, 1.56, 2.92, 2.42)).note,
        "too few loads missed");
    assert_contains(line_from(gradual, DOUBLING("stride", 8, 1.69, 1.7, 1.7, 1.7, 2.54, 2.67)).note,
                    "too few loads missed");
}

/* The share of a cycle's loads that miss a cache which evicts lines at random. */
static double random_misses(double fill)
{
    double share = 1;
    for (int i = 0; i < 1000; i++) {
        share = 1 - exp(-fill * share);
    }
    return share;
}

TEST(a_cache_that_evicts_at_random_shows_its_line)
{
    struct curves curves = {0};
    for (int nodes = 256; nodes <= 8192; nodes += nodes < 2048 ? 256 : nodes) {
        model_add(&curves, "nodes", nodes, 30 + 170 * random_misses(nodes / 1024.0));
    }
    for (int stride = 8; stride <= 256; stride *= 2) {
        model_add(&curves, "stride", stride, stride < 128 ? 30 : 30 + 170 * random_misses(1.45));
    }
    assert_near(found("lines", curves, "line_size").value.value, 128, 0);
}

TEST(units_need_a_narrow_step_that_the_full_rate_bears_out)
{
    assert_near(found("occupancy", DOUBLING("groups", 1, 1, 2, 4, 8), "units").value.value, 1, 0);
    /* The second group met the first on its unit, though there are eight. */
    assert_int_equal(found("occupancy", DOUBLING("groups", 1, 1, 2, 2, 2, 2, 4), "units").status,
                     STATUS_INCONCLUSIVE);
    assert_contains(found("occupancy", DOUBLING("groups", 1, 1, 1, 1, 2, 4), "units").note,
                    "between 4 and 8");
}

TEST(an_instruction_cache_is_absent_only_from_a_flat_curve)
{
    struct finding flat = found("icache", DOUBLING("loop", 128, 9, 9, 9, 9, 9, 9), "level1_size");
    assert_true(finding_is_absent(&flat));
    struct finding late = found("icache", DOUBLING("loop", 128, 9, 9, 9, 9, 7.4, 6), "level1_size");
    assert_false(finding_is_absent(&late));
    assert_string_equal(
        found("icache", DOUBLING("loop", 128, 6, 2.5, 1, 1, 1, 1), "level1_size").reason,
        REASON_HIDDEN);
}

TEST(memory_is_saturated_where_the_rate_levels_off)
{
    assert_near(
        found("bandwidth", DOUBLING("groups", 1, 10, 20, 40, 76, 80, 79), "groups_to_saturate")
            .value.value,
        8, 0);
    assert_int_equal(
        found("bandwidth", DOUBLING("groups", 1, 10, 20, 40, 80), "groups_to_saturate").status,
        STATUS_INCONCLUSIVE);
}

TEST(a_clock_is_not_taken_from_slow_additions_or_from_groups_that_took_turns)
{
    struct curves curves = {0};
    model_add(&curves, "fp32", 1, 1);
    model_add(&curves, "timing", 0, 2000);
    assert_int_equal(found("instructions", curves, "clock").status, STATUS_INCONCLUSIVE);

    curves = (struct curves){0};
    model_add(&curves, "counter", 0, 2000);
    model_add(&curves, "counter", 100, 1000);
    assert_int_equal(found("instructions", curves, "clock").status, STATUS_INCONCLUSIVE);
    model_add(&curves, "sensor", 100, 1900);
    assert_near(found("instructions", curves, "clock").value.value, 1900, 0);
}

TEST(pure_noise_gives_no_sizes)
{
    assert_declines_pure_noise("occupancy", "units");
    assert_declines_pure_noise("icache", "level1_size");
    assert_declines_pure_noise("lines", "fetch_size");
}

TEST(the_reference_for_additions_is_what_adding_gives)
{
    uint32_t terms[] = {0x9e3779b9U, 7};
    for (uint32_t place = 0; place < 5000; place++) {
        assert_int_equal(fibonacci_term(0x9e3779b9U, 7, place), terms[place % 2]);
        terms[place % 2] = terms[0] + terms[1];
    }
}

RUN_TESTS(ENTRY(a_cache_that_evicts_at_random_shows_its_line),
          ENTRY(instructions_finds_the_clock_where_there_is_a_counter),
          ENTRY(occupancy_finds_what_each_unit_holds),
          ENTRY(the_units_are_found_whatever_the_driver_claims),
          ENTRY(lines_tells_the_line_from_the_fetch), ENTRY(icache_finds_each_size),
          ENTRY(atomics_finds_both_latencies), ENTRY(a_line_needs_one_sharp_step),
          ENTRY(a_tall_step_gives_the_line_despite_a_bump_before_it),
          ENTRY(conflict_misses_do_not_pass_for_a_longer_line),
          ENTRY(units_need_a_narrow_step_that_the_full_rate_bears_out),
          ENTRY(an_instruction_cache_is_absent_only_from_a_flat_curve),
          ENTRY(memory_is_saturated_where_the_rate_levels_off),
          ENTRY(a_clock_is_not_taken_from_slow_additions_or_from_groups_that_took_turns),
          ENTRY(pure_noise_gives_no_sizes), ENTRY(the_reference_for_additions_is_what_adding_gives))
