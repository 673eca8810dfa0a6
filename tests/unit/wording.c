/* Figures and suggestions, as people read them. */
#include "format/wording.h"
#include "base/spelling.h"
#include "listing/point_repeats.h"

#include "testing.h"

static struct finding measured(double value, double low, double high, const char *unit)
{
    return (struct finding){"launch",       "round_trip",   {value, low, high}, unit,
                            .reported = "", .expected = "", .note = ""};
}

TEST(an_interval_is_in_the_multiple_of_its_figure)
{
    struct finding time = measured(343363, 9000, 1200000, "ns");
    assert_string_equal(finding_in_words(&scratch, &time), "343 µs");
    assert_string_equal(wording_certainty(&scratch, &time), "9 to 1200");
    struct finding rate = measured(0.00904, 0.0089, 0.0092, "Gtriangle/s");
    rate.expected = "1.5";
    assert_string_equal(finding_in_words(&scratch, &rate), "9.04 Mtriangle/s");
    assert_string_equal(wording_certainty(&scratch, &rate), "8.9 to 9.2");
    assert_string_equal(wording_expected(&scratch, &rate), "1.5 Gtriangle/s");
}

TEST(one_of_a_thing_is_singular)
{
    struct finding rate = measured(261, 260, 262, "GOP/s");
    rate.per_clock = 1.0004;
    rate.per_clock_unit = "op/clock/unit";
    assert_string_equal(wording_per_clock(&scratch, &rate), "1 operation per unit and clock");
    rate.per_clock_unit = "pixels/clock";
    assert_string_equal(wording_per_clock(&scratch, &rate), "1 pixel per clock");
    rate.per_clock = 1.5;
    assert_string_equal(wording_per_clock(&scratch, &rate), "1.5 pixels per clock");
}

static const char *hint_for(const char *word)
{
    struct text_list known = text_words(&scratch, "run report peak.fp32 peak.fp64 bandwidth.read");
    return spelling_hint(&scratch, word, &known, "see the help");
}

TEST(only_a_near_word_is_suggested)
{
    assert_string_equal(hint_for("RPEORT"), "did you mean `report`? See the help.");
    assert_contains(hint_for("peak.fp"), "`peak.fp32` or `peak.fp64`?");
    assert_contains(hint_for("reed"), "`bandwidth.read`?");
    assert_string_equal(hint_for("voodoo"), "see the help");
    assert_string_equal(hint_for(""), "see the help");
}

TEST(repeats_of_a_point_give_the_median_and_range_of_those_that_count)
{
    static const double rates[] = {101, 99, 40, 100, 102};
    struct saved_runs runs = {0};
    for (size_t r = 0; r < COUNT_OF(rates); r++) {
        struct saved_run run = {.curves = arena_alloc(&scratch, probe_count, sizeof(*run.curves))};
        properties_set(&scratch, &run.properties, "device_name", "Card");
        properties_set(&scratch, &run.properties, PROPERTY_POINTS, "fp64.fp32:5");
        bool is_busy = rates[r] < 50;
        *ARENA_APPEND(&scratch, &run.curves[probe_place("fp64")]) =
            (struct curve_point){.series = "fp32",
                                 .x = 5,
                                 .x_unit = "shape",
                                 .y = {rates[r] * 10, NAN, NAN},
                                 .y_unit = "GFLOP/s",
                                 .status = is_busy ? STATUS_NOISY : STATUS_OK,
                                 .note = "",
                                 .is_busy = is_busy};
        *ARENA_APPEND(&scratch, &runs) = run;
    }
    FILE *stream = tmpfile();
    assert_non_null(stream);
    point_repeats_print(&scratch, &runs, stream);
    char *text = arena_alloc(&scratch, 1000, 1);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_true(fread(text, 1, 999, stream) > 0);
    fclose(stream);
    assert_contains(text, "5 runs of Card:");
    assert_contains(text, "1005 GFLOP/s");
    assert_contains(text, "990 GFLOP/s to 1020 GFLOP/s,");
    assert_contains(text, "4 of the 5 runs");
}

RUN_TESTS(ENTRY(an_interval_is_in_the_multiple_of_its_figure), ENTRY(one_of_a_thing_is_singular),
          ENTRY(only_a_near_word_is_suggested),
          ENTRY(repeats_of_a_point_give_the_median_and_range_of_those_that_count))
