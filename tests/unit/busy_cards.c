/* Whole probes on a modelled card that other programs use too. */
#include "modelled_card.h"

#include "reduce/spells.h"

#define TRUE_FP32_RATE 3789

static struct modelled_run run_shared(const char *probe, double from_ns, double until_ns)
{
    struct card_design design = like_hd_7970;
    design.shared_from_ns = from_ns;
    design.shared_until_ns = until_ns;
    return modelled_card_run(&design, probe_find(probe, NULL), EFFORT_QUICK);
}

TEST(a_slow_spell_at_any_time_gives_no_wrong_rate)
{
    enum {
        STARTS = 12
    };
    double length_ns = run_shared("fp64", 0, 0).now_ns;
    unsigned right = 0;
    for (int start = 0; start < STARTS; start++) {
        double from_ns = length_ns * start / (double)STARTS;
        struct modelled_run run = run_shared("fp64", from_ns, from_ns + length_ns / 3);
        struct finding rate = modelled_finding(&run, "fp32_rate");
        if (rate.status == STATUS_OK) {
            assert_near(rate.value.value, TRUE_FP32_RATE, 0.03);
            right++;
        }
    }
    assert_true(right >= STARTS / 2);
}

TEST(samples_from_a_slow_spell_show_a_slow_reference_kernel)
{
    struct modelled_run run =
        run_shared("fp64", 0.9 * run_shared("fp64", 0, 0).first_visits_ns, INFINITY);
    const struct sample *first = &run.samples.items[0];
    const struct sample *last = &run.samples.items[run.samples.count - 1];
    assert_near(last->reference_ns / first->reference_ns, 2, 0.1);
}

/* The later half of the samples have a reference kernel that takes 1.3 times as long. */
static struct samples slowed_samples(double later_mhz)
{
    struct samples samples = {0};
    for (int i = 0; i < 40; i++) {
        struct sample sample = sample_without_timings("fp64", NULL, STATUS_OK, "");
        sample.reference_ns = i < 20 ? 2e6 : 2.6e6;
        sample.reference_cycles = sample.reference_ns * (i < 20 ? 1950 : later_mhz) / 1000;
        *ARENA_APPEND(&scratch, &samples) = sample;
    }
    return samples;
}

TEST(a_card_that_lowers_its_clock_is_throttling_and_not_busy)
{
    struct samples throttled = slowed_samples(1500);
    assert_near(spells_slow_share(&throttled), 0, 0);
    assert_near(spells_throttled_share(&throttled), 0.5, 0);

    const double busy_mhz[] = {1950, 1850, NAN};
    for (size_t i = 0; i < COUNT_OF(busy_mhz); i++) {
        struct samples busy = slowed_samples(busy_mhz[i]);
        assert_near(spells_slow_share(&busy), 0.5, 0);
        assert_near(spells_throttled_share(&busy), 0, 0);
    }
}

TEST(a_busy_host_does_not_disturb_what_a_card_times_by_itself)
{
    struct card_design design = like_hd_7970;
    design.host_load = 0.9;
    struct modelled_run run = modelled_card_run(&design, probe_find("fp64", NULL), EFFORT_QUICK);
    assert_int_equal(modelled_finding(&run, "fp32_rate").status, STATUS_OK);

    run = modelled_card_run(&design, probe_find("async", NULL), EFFORT_QUICK);
    assert_true(modelled_finding(&run, "graph_speedup").is_busy);
}

static const struct structure {
    const char *probe;
    const char *name;
    double truth;
} structures[] = {{"wavefront", "size", 64},
                  {"wavefront", "size_by_divergence", 64},
                  {"wavefront", "size_by_staircase", 64},
                  {"branch", "granularity", 64},
                  {"vliw", "width", 5},
                  {"lds", "banks", 32}};

TEST(stalls_make_no_structure_wrong_and_each_missing_answer_has_a_reason)
{
    enum {
        TRIALS = 4
    };
    struct card_design design = like_hd_5870;
    for (size_t i = 0; i < COUNT_OF(structures) * TRIALS; i++) {
        const struct structure *structure = &structures[i / TRIALS];
        design.stall_share = 0.5 + 0.1 * (double)(i % TRIALS);
        struct modelled_run run =
            modelled_card_run(&design, probe_find(structure->probe, NULL), EFFORT_QUICK);
        struct finding finding = modelled_finding(&run, structure->name);
        if (status_has_value(finding.status)) {
            assert_near(finding.value.value, structure->truth, 0);
        } else {
            assert_string_equal(finding.reason, REASON_NOISE);
        }
        arena_free(&scratch);
    }
}

/* A desktop on the same card stalls a launch now and then. */
TEST(rare_stalls_leave_nearly_every_quick_run_its_answer)
{
    enum {
        TRIALS = 20
    };
    for (size_t i = 0; i < COUNT_OF(structures); i++) {
        unsigned answered = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            struct card_design design = trial % 2 ? like_hd_5870 : like_hd_7970;
            design.stall_share = 0.03;
            struct modelled_run run =
                modelled_card_run(&design, probe_find(structures[i].probe, NULL), EFFORT_QUICK);
            answered += modelled_finding(&run, structures[i].name).status == STATUS_OK;
            arena_free(&scratch);
        }
        print_message("%s.%s: %u of %d\n", structures[i].probe, structures[i].name, answered,
                      TRIALS);
        assert_true(answered >= TRIALS - 2);
    }
}

RUN_TESTS(ENTRY(a_card_that_lowers_its_clock_is_throttling_and_not_busy),
          ENTRY(rare_stalls_leave_nearly_every_quick_run_its_answer),
          ENTRY(a_slow_spell_at_any_time_gives_no_wrong_rate),
          ENTRY(samples_from_a_slow_spell_show_a_slow_reference_kernel),
          ENTRY(a_busy_host_does_not_disturb_what_a_card_times_by_itself),
          ENTRY(stalls_make_no_structure_wrong_and_each_missing_answer_has_a_reason))
