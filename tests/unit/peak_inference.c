/* No figure falls back on a lesser point when the point that decides it is inconclusive. */
#include "model.h"

/* Each figure, and a series that it takes its best or its last point from. */
static const struct chart {
    const char *probe;
    const char *name;
    const char *series;
} figures[] = {
    {"fp64", "fp32_rate", "fp32"},
    {"fp64", "ratio", "fp64"},
    {"peak", "int16", "int16"},
    {"lds", "read_bandwidth", "read"},
    {"bandwidth", "read", "memory_read"},
    {"bandwidth", "stride_penalty", "stride"},
    {"transfer", "pinned_to_device", "pinned_to_device"},
    {"transfer", "host_to_device", "pinned_to_device"},
};

static double rising(const struct point *point, const void *device)
{
    (void)device;
    return 100 + point->label.x;
}

/* The finding once the series' first or last point has lost its value. */
static struct finding without(const struct chart *figure, bool last, enum status status)
{
    struct curves curves = model_curves(figure->probe, EFFORT_DEFAULT, rising, NULL);
    curves_sort(&curves);
    assert_int_equal(model_finding(figure->probe, &curves, figure->name).status, STATUS_OK);
    struct curves series = curves_series(&scratch, &curves, figure->series);
    assert_true(series.count > 1);
    const struct curve_point *place = &series.items[last ? series.count - 1 : 0];
    struct curve_point *lost = &curves.items[curves_find(&curves, place) - curves.items];
    lost->y = estimate_none();
    lost->status = status;
    lost->note = "the point's reason";
    return model_finding(figure->probe, &curves, figure->name);
}

TEST(an_inconclusive_point_may_have_been_the_best)
{
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        struct finding finding = without(&figures[i], true, STATUS_INCONCLUSIVE);
        assert_int_equal(finding.status, STATUS_INCONCLUSIVE);
        assert_true(isnan(finding.value.value));
        assert_contains(finding.note, "the point's reason");
    }
}

TEST(a_point_that_cannot_run_leaves_the_rest)
{
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        assert_int_equal(without(&figures[i], true, STATUS_UNSUPPORTED).status, STATUS_OK);
        assert_contains(without(&figures[i], true, STATUS_FAILED).note,
                        "points behind this figure failed");
    }
}

TEST(a_peak_that_lost_a_shape_to_a_failure_is_not_ok)
{
    for (size_t i = 0; i < 5; i++) {
        assert_int_equal(without(&figures[i], false, STATUS_FAILED).status, STATUS_NOISY);
    }
}

TEST(the_largest_copy_needs_no_smaller_one)
{
    const struct chart *copy = &figures[COUNT_OF(figures) - 1];
    assert_int_equal(without(copy, false, STATUS_INCONCLUSIVE).status, STATUS_OK);
}

RUN_TESTS(ENTRY(an_inconclusive_point_may_have_been_the_best),
          ENTRY(a_point_that_cannot_run_leaves_the_rest),
          ENTRY(a_peak_that_lost_a_shape_to_a_failure_is_not_ok),
          ENTRY(the_largest_copy_needs_no_smaller_one))
