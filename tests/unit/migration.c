/* A kernel's facts come from their columns. Only in a file without those do the notes give them. */
#include "reduce/reduce.h"
#include "results/curve_file.h"
#include "testing.h"

static struct curves curves_of(const char *text)
{
    struct curves curves;
    assert_true(
        curves_read(&scratch, (struct csv_input){"test", text}, NULL, &curves, &(struct error){0}));
    return curves;
}

TEST(an_old_curve_gives_its_facts_and_keeps_them_when_written)
{
    struct curves old = curves_of("series,x,y,status,note\n"
                                  "a,1,5,ok,\"8 x float; fma; edited; there was room for only 64 "
                                  "MiB, so this may be a cache's\"\n"
                                  "a,2,,inconclusive,5 GOP/s is unproven here\n"
                                  "a,3,,inconclusive,too few samples\n");
    const struct curves both[] = {old, curves_of(curves_text(&scratch, &old))};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        const struct curve_point *points = both[i].items;
        assert_string_equal(points[0].kernel.description, "8 x float, fma, edited");
        assert_true(points[0].kernel.is_edited && !points[0].kernel.is_unproven);
        assert_string_equal(points[1].kernel.description, "");
        assert_true(points[1].kernel.is_unproven && !points[1].has_too_few_samples);
        assert_true(points[2].has_too_few_samples);
    }
}

TEST(a_new_curves_notes_are_only_words)
{
    struct curves curves = curves_of("series,x,y,status,note,kernel\n"
                                     "a,1,5,ok,edited; unproven,\n"
                                     "a,2,,inconclusive,too few samples,\n");
    assert_string_equal(curves.items[0].kernel.description, "");
    assert_false(curves.items[0].kernel.is_edited || curves.items[0].kernel.is_unproven);
    assert_false(curves.items[1].has_too_few_samples);
}

static enum status status_of(const char *more_columns, const char *more_cells)
{
    const char *row =
        text_format(&scratch, "peak,sqrt,1,lanes,GOP/s,,,1,100,4,400,ok,%s\n", more_cells);
    const char *text = text_format(&scratch,
                                   "probe,series,x,x_unit,y_unit,baseline,baseline_x,brief_work,"
                                   "brief_host_ns,full_work,full_host_ns,status,%s\n%s%s%s",
                                   more_columns, row, row, row);
    struct samples samples;
    assert_true(samples_read(&scratch, testing_file(text), &samples, &(struct error){0}));
    return reduce_samples(&scratch, &samples, "peak").curves.items[0].status;
}

TEST(an_unproven_edit_gets_no_value_from_old_samples_or_new)
{
    assert_int_equal(status_of("note", "4 x float; edited; unproven"), STATUS_INCONCLUSIVE);
    assert_true(status_has_value(status_of("note", "4 x float; edited")));
    assert_int_equal(status_of("note,kernel,unproven", "any words,,1"), STATUS_INCONCLUSIVE);
    assert_true(status_has_value(status_of("note,kernel,unproven", "unproven,,")));
}

RUN_TESTS(ENTRY(an_old_curve_gives_its_facts_and_keeps_them_when_written),
          ENTRY(a_new_curves_notes_are_only_words),
          ENTRY(an_unproven_edit_gets_no_value_from_old_samples_or_new))
