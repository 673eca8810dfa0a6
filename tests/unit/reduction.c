/* From samples to points. The modelled device does 100 operations in each nanosecond. */
#include "reduce/reduce.h"
#include "testing.h"

#define FULL_WORK 800e6

static struct timing timing_of(double work, double fixed_ns)
{
    double time_ns = fixed_ns + work / 100 * rng_between(&dice, 0.998, 1.002);
    return (struct timing){work, time_ns + 20e3, time_ns};
}

static struct samples steady(size_t count, double fixed_ns)
{
    struct samples samples = {0};
    struct point_label label = label_absolute("rate", 1, "", "GFLOP/s");
    for (size_t i = 0; i < count; i++) {
        struct sample sample = sample_without_timings("p", &label, STATUS_OK, "");
        sample.brief = timing_of(FULL_WORK / 4, fixed_ns);
        sample.full = timing_of(FULL_WORK, fixed_ns);
        *ARENA_APPEND(&scratch, &samples) = sample;
    }
    return samples;
}

static void slow(struct timing *timing, double factor)
{
    timing->host_ns *= factor;
    timing->event_ns *= factor;
}

static struct curve_point point_of(const struct samples *samples)
{
    return reduce_samples(&scratch, samples, "p").curves.items[0];
}

TEST(cancels_the_fixed_cost)
{
    struct samples samples = steady(9, 2e6);
    assert_near(point_of(&samples).y.value, 100, 0.005);
    assert_int_equal(point_of(&samples).status, STATUS_OK);
    assert_string_equal(reduce_samples(&scratch, &samples, "p").timer, "event");
}

TEST(the_interval_holds_the_truth_95_times_in_100)
{
    int held = 0;
    for (int trial = 0; trial < 1000; trial++) {
        struct samples samples = steady(6 + (size_t)trial % 20, 0);
        struct estimate y = point_of(&samples).y;
        held += y.low <= 100 && y.high >= 100;
    }
    assert_true(held >= 950);
}

TEST(distrusts_events_that_disagree_with_the_host)
{
    static const double scales[] = {0, -1, 1 / 42.0, 0.9, 42, NAN};
    for (size_t s = 0; s < COUNT_OF(scales); s++) {
        struct samples samples = steady(9, 0);
        for (size_t i = 0; i < samples.count; i++) {
            samples.items[i].brief.event_ns *= scales[s];
            samples.items[i].full.event_ns *= scales[s];
        }
        assert_string_equal(reduce_samples(&scratch, &samples, "p").timer, "host");
        assert_near(point_of(&samples).y.value, 100, 0.005);
    }
}

/* llvmpipe's timer gives 30 ns for a small draw whenever another thread had nothing to do. */
TEST(distrusts_events_that_are_false_for_some_launches)
{
    struct samples samples = steady(20, 0);
    for (size_t i = 0; i < samples.count; i += 5) {
        samples.items[i].full.event_ns = 30;
    }
    assert_string_equal(reduce_samples(&scratch, &samples, "p").timer, "host");
}

/* Twenty points, each launch of which the host sees end 0.4 ms late on average. */
static struct samples jittery(double event_scale)
{
    struct samples samples = steady(20 * 9, 0);
    for (size_t i = 0; i < samples.count; i++) {
        struct sample *sample = &samples.items[i];
        sample->label.x = (double)(i % 20);
        sample->brief.host_ns -= 400e3 * log(rng_between(&dice, 1e-9, 1));
        sample->full.host_ns -= 400e3 * log(rng_between(&dice, 1e-9, 1));
        sample->brief.event_ns *= event_scale;
        sample->full.event_ns *= event_scale;
    }
    return samples;
}

TEST(tells_a_jittery_host_from_wrong_events)
{
    for (int trial = 0; trial < 100; trial++) {
        struct samples exact = jittery(1);
        struct samples fast = jittery(0.96);
        assert_string_equal(reduce_samples(&scratch, &exact, "p").timer, "event");
        assert_string_equal(reduce_samples(&scratch, &fast, "p").timer, "host");
    }
}

TEST(ignores_stalled_launches)
{
    struct samples samples = steady(20, 0);
    for (size_t i = 0; i < 13; i++) {
        slow(&samples.items[i].full, 3);
    }
    assert_near(point_of(&samples).y.value, 100, 0.005);
}

TEST(slowed_brief_launches_do_not_inflate_a_rate)
{
    struct samples samples = steady(9, 0);
    for (size_t i = 0; i < samples.count; i++) {
        slow(&samples.items[i].brief, 1.8);
        slow(&samples.items[i].full, i ? 1.8 : 1);
    }
    assert_int_equal(point_of(&samples).status, STATUS_NOISY);
    assert_near(point_of(&samples).y.value, 100, 0.005);
}

/* Two points, the second of which takes half as long. Launches are slowed by up to 30%. */
static struct samples restless_ratio(size_t count)
{
    struct samples samples = steady(2 * count, 0);
    for (size_t i = 0; i < samples.count; i++) {
        struct sample *sample = &samples.items[i];
        double x = (double)(1 + i % 2);
        sample->label = label_relative("time", x, "", "time", 1);
        slow(&sample->brief, rng_between(&dice, 1, 1.3) / x);
        slow(&sample->full, rng_between(&dice, 1, 1.3) / x);
    }
    return samples;
}

static struct curve_point ratio_of(const struct samples *samples)
{
    return reduce_samples(&scratch, samples, "p").curves.items[1];
}

TEST(one_lucky_launch_does_not_bend_a_ratio)
{
    struct samples samples = restless_ratio(24);
    slow(&samples.items[1].full, 0.6);
    assert_near(ratio_of(&samples).y.value, 0.5, 0.12);
}

TEST(the_intervals_of_a_ratio_hold_the_truth)
{
    int held = 0;
    for (int trial = 0; trial < 1000; trial++) {
        struct samples samples = restless_ratio(6 + (size_t)trial % 20);
        const struct curve_point *points = reduce_samples(&scratch, &samples, "p").curves.items;
        struct estimate ratio = estimate_ratio(points[1].y, points[0].y);
        held += !(ratio.low > 0.5 || ratio.high < 0.5);
    }
    assert_true(held >= 950);
}

TEST(gives_no_number_where_time_does_not_follow_work)
{
    struct samples samples = steady(9, 0);
    for (size_t i = 0; i < samples.count; i++) {
        slow(&samples.items[i].full, 0.26);
    }
    assert_int_equal(point_of(&samples).status, STATUS_INCONCLUSIVE);
    assert_true(isnan(point_of(&samples).y.value));
}

TEST(one_wrong_output_withholds_the_point)
{
    struct samples samples = steady(9, 0);
    struct point_label label = samples.items[0].label;
    *ARENA_APPEND(&scratch, &samples) =
        sample_without_timings("p", &label, STATUS_FAILED, "wrong output");
    assert_int_equal(point_of(&samples).status, STATUS_FAILED);
    assert_true(isnan(point_of(&samples).y.value));
}

RUN_TESTS(ENTRY(cancels_the_fixed_cost), ENTRY(the_interval_holds_the_truth_95_times_in_100),
          ENTRY(distrusts_events_that_disagree_with_the_host),
          ENTRY(tells_a_jittery_host_from_wrong_events),
          ENTRY(distrusts_events_that_are_false_for_some_launches), ENTRY(ignores_stalled_launches),
          ENTRY(slowed_brief_launches_do_not_inflate_a_rate),
          ENTRY(one_lucky_launch_does_not_bend_a_ratio),
          ENTRY(the_intervals_of_a_ratio_hold_the_truth),
          ENTRY(gives_no_number_where_time_does_not_follow_work),
          ENTRY(one_wrong_output_withholds_the_point))
