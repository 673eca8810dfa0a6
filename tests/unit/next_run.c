/* Whether intervals say where the next run's value falls, over whole runs on modelled cards. */
#include "modelled_card.h"

#include "probe/backend.h"
#include "reduce/derive.h"
#include "reduce/reduce.h"

#define PROBES "lds fp64 instructions peak texture atomics"

struct agreement {
    double overlapping; /* of the pairs of intervals */
    double foretold;   /* of the pairs, those where the first's interval holds the second's value */
    double half_width; /* the median */
    double ok;         /* of the figures */
    double furthest_ok; /* from the median of its `ok` fellows, as a share */
};

struct numbers {
    double *items;
    size_t count;
};

static double mean_of(struct numbers numbers)
{
    double sum = 0;
    for (size_t i = 0; i < numbers.count; i++) {
        sum += numbers.items[i];
    }
    return sum / (double)numbers.count;
}

/* What each run has of a figure. Exact answers have no interval to judge. */
static struct findings fellows_of(const struct findings *runs, size_t count,
                                  const struct finding *kind)
{
    struct findings fellows = {0};
    for (size_t r = 0; r < count; r++) {
        const struct finding *one = findings_find(&runs[r], kind->probe, kind->name);
        if (one && one->value.low < one->value.high) {
            *ARENA_APPEND(&scratch, &fellows) = *one;
        }
    }
    return fellows;
}

static double furthest_ok(struct findings fellows)
{
    struct numbers values = {0};
    for (size_t i = 0; i < fellows.count; i++) {
        if (fellows.items[i].status == STATUS_OK) {
            *ARENA_APPEND(&scratch, &values) = fellows.items[i].value.value;
        }
    }
    double median = stats_median(values.items, values.count);
    return values.count
               ? fmax(1 - values.items[0] / median, values.items[values.count - 1] / median - 1)
               : 0;
}

static struct agreement agreement_of(const struct card_design *design, enum effort effort)
{
    size_t count = effort == EFFORT_QUICK ? 16 : 8;
    struct findings *runs = arena_alloc(&scratch, count, sizeof(*runs));
    for (size_t r = 0; r < count; r++) {
        runs[r] = modelled_card_suite(design, PROBES, effort);
    }
    struct numbers overlaps = {0};
    struct numbers hits = {0};
    struct numbers widths = {0};
    struct numbers oks = {0};
    double furthest = 0;
    for (size_t f = 0; f < runs->count; f++) {
        struct findings fellows = fellows_of(runs, count, &runs->items[f]);
        furthest = fmax(furthest, furthest_ok(fellows));
        for (const struct finding *a = fellows.items;
             fellows.count && a < fellows.items + fellows.count; a++) {
            *ARENA_APPEND(&scratch, &widths) = estimate_spread(a->value);
            *ARENA_APPEND(&scratch, &oks) = a->status == STATUS_OK;
            for (const struct finding *b = fellows.items; b < a; b++) {
                *ARENA_APPEND(&scratch, &overlaps) =
                    a->value.low <= b->value.high && b->value.low <= a->value.high;
                *ARENA_APPEND(&scratch, &hits) =
                    b->value.low <= a->value.value && a->value.value <= b->value.high;
            }
        }
    }
    assert_true(widths.count >= 25 * count);
    struct agreement found = {mean_of(overlaps), mean_of(hits),
                              stats_median(widths.items, widths.count), mean_of(oks), furthest};
    print_message("modelled %s, wander %.1f%%, %zu %s runs: overlap %.3f, next value within %.3f, "
                  "half-width %.3f, ok %.2f, furthest ok %.3f\n",
                  design->name, 100 * design->wander, count, effort_name(effort), found.overlapping,
                  found.foretold, found.half_width, found.ok, found.furthest_ok);
    arena_free(&scratch);
    return found;
}

/* 95% of the time, the clock is within 5% of its mean. */
TEST(intervals_follow_a_wandering_boost_clock)
{
    struct card_design design = like_rtx_4090;
    design.wander = 0.025;
    design.wander_ns = 5e9;
    for (enum effort effort = EFFORT_QUICK; effort <= EFFORT_DEFAULT; effort++) {
        struct agreement found = agreement_of(&design, effort);
        assert_true(found.overlapping >= 0.9);
        assert_true(found.foretold >= 0.85);
        assert_true(found.half_width <= 0.08);
        assert_true(found.furthest_ok <= 0.15);
    }
}

TEST(a_steady_card_has_ok_figures)
{
    const struct card_design *designs[] = {&like_rtx_4090, &like_hd_7970};
    for (size_t i = 0; i < COUNT_OF(designs); i++) {
        struct agreement found = agreement_of(designs[i], i ? EFFORT_DEFAULT : EFFORT_QUICK);
        assert_true(found.ok >= 0.97);
        assert_true(found.overlapping >= 0.9);
    }
}

TEST(one_quantity_has_one_value)
{
    struct card_design design = like_rx_7900_xtx;
    design.wander = 0.025;
    design.wander_ns = 1e9;
    struct findings run = modelled_card_suite(&design, "fp64 peak matrix", EFFORT_DEFAULT);
    static const char *const names[][2] = {{"fp32_rate", "fp32"}, {"fp64_rate", "fp64"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const struct finding *own = findings_find(&run, "fp64", names[i][0]);
        const struct finding *borrowed = findings_find(&run, "peak", names[i][1]);
        assert_true(own->value.low < own->value.high);
        assert_near(borrowed->value.value, own->value.value, 0);
        assert_near(borrowed->value.low, own->value.low, 0);
        assert_near(borrowed->value.high, own->value.high, 0);
        assert_int_equal(borrowed->status, own->status);
    }
}

static struct workload workload_at(const struct plan *plan, size_t place)
{
    assert_true(place < plan->count);
    return point_workload(&scratch, &plan->items[place], &(struct rng){1});
}

TEST(a_borrowed_point_has_the_very_kernel_of_the_earlier_one)
{
    struct properties device = traits_capable_gpu(&scratch);
    size_t borrowed = 0;
    for (size_t p = 0; p < probe_count; p++) {
        struct plan plan = probe_plan(&scratch, probes[p], &device, EFFORT_THOROUGH);
        for (size_t i = 0; i < plan.count; i++) {
            struct point_choice source = {0};
            assert_true(point_choice_parse(&scratch, plan.items[i].label.same_as, &source, NULL));
            if (source.count > 0) {
                struct plan other =
                    probe_plan(&scratch, source.items->probe, &device, EFFORT_THOROUGH);
                struct workload lent =
                    workload_at(&other, point_choice_place(&other, source.items));
                struct workload own = workload_at(&plan, i);
                assert_true(probe_place(other.probe_id) < p);
                assert_string_equal(workload_source(&scratch, &own),
                                    workload_source(&scratch, &lent));
                borrowed += text_is(probes[p]->id, "matrix");
            }
        }
    }
    assert_int_equal(borrowed, 2);
}

/* Nothing in the first visit shows that the card is shared, since it is shared from the start. */
TEST(a_slow_spell_that_outlasts_a_probe_is_mended_by_later_visits)
{
    const struct probe *fp64 = probe_find("fp64", NULL);
    struct card_design design = like_hd_7970;
    design.shared_until_ns = INFINITY;
    design.shared_until_ns = modelled_card_run(&design, fp64, EFFORT_QUICK).first_visits_ns + 200e6;
    struct modelled_run run = modelled_card_run(&design, fp64, EFFORT_QUICK);
    assert_near(run.samples.items[0].reference_ns /
                    run.samples.items[run.samples.count - 1].reference_ns,
                2, 0.1);
    assert_found(&run, "fp32_rate", 3789, 0.03);
    assert_found(&run, "ratio", 4, 0.03);
}

TEST(a_figure_with_one_visit_is_not_ok)
{
    const struct probe *fp64 = probe_find("fp64", NULL);
    struct modelled_run run = modelled_card_run(&like_rtx_4090, fp64, EFFORT_DEFAULT);
    assert_int_equal(modelled_finding(&run, "fp32_rate").status, STATUS_OK);
    while (run.samples.items[run.samples.count - 1].visit > 1) {
        run.samples.count--;
    }
    run.curves = reduce_samples(&scratch, &run.samples, fp64->id).curves;
    run.findings = derive_findings(&scratch, fp64, &run.curves, &run.device);
    assert_int_equal(modelled_finding(&run, "fp32_rate").status, STATUS_NOISY);
}

RUN_TESTS(ENTRY(a_figure_with_one_visit_is_not_ok), ENTRY(intervals_follow_a_wandering_boost_clock),
          ENTRY(a_steady_card_has_ok_figures), ENTRY(one_quantity_has_one_value),
          ENTRY(a_borrowed_point_has_the_very_kernel_of_the_earlier_one),
          ENTRY(a_slow_spell_that_outlasts_a_probe_is_mended_by_later_visits))
