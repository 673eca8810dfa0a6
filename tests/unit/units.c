#include "results/units.h"

#include "testing.h"

TEST(every_unit_of_every_probe_is_in_the_table)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            const char *unit = probes[p]->findings[i].unit;
            assert_string_equal(unit_find(unit)->name, unit);
        }
        struct plan plan = probe_plan(&scratch, probes[p], &gpu, EFFORT_THOROUGH);
        for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
            const struct unit *unit = unit_find(point->label.y_unit);
            assert_string_equal(unit->name, point->label.y_unit);

            /* A timed point that is no rate must not be reduced as one. */
            bool is_timed = !point->is_helper && point->sample_kind != SAMPLE_COMPILE;
            assert_true(!is_timed || text_is(unit->name, "MHz") ||
                        (unit->reduction == UNIT_RATE) == (unit->direction == UNIT_MORE_IS_BETTER));
        }
    }
}

TEST(typed_units_keep_their_direction)
{
    assert_int_equal(unit_find("Cycles")->direction, UNIT_LESS_IS_BETTER);
    assert_int_equal(unit_find("µs")->direction, UNIT_LESS_IS_BETTER);
    assert_string_equal(unit_find("tflop/s")->name, "GFLOP/s");
    assert_int_equal(unit_find("frames/s")->direction, UNIT_MORE_IS_BETTER);
    assert_int_equal(unit_find("furlongs")->direction, UNIT_NEUTRAL);
}

TEST(each_format_is_written_as_it_should_be)
{
    static const struct {
        double value;
        const char *unit;
        const char *words;
    } cases[] = {
        {1500, "GB/s", "1500 GB/s"},
        {2, "x", "2x"},
        {40, "%", "40%"},
        {64, "items", "64"},
        {0, "flag", "no"},
        {1023, "B", "1023 B"},
        {1024, "B", "1 KiB"},
        {6 << 20, "B", "6 MiB"},
        {1 << 30, "B", "1 GiB"},
        {2048, "KiB", "2048 KiB"},
        {9999, "ns", "9999 ns"},
        {343363, "ns", "343 µs"},
        {2.5e6, "ns", "2.5 ms"},
        {3e9, "ns", "3 s"},
        {0.00904, "Gtriangle/s", "9.04 Mtriangle/s"},
        {0.005, "GB/s", "5 MB/s"},
        {0, "GB/s", "0 GB/s"},
        {1.001, "cycles", "1 cycle"},
        {11, "cycles", "11 cycles"},
        {1, "ns", "1 ns"},
        {3, "furlongs", "3 furlongs"},
        {3, "", "3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(unit_in_words(&scratch, cases[i].value, cases[i].unit), cases[i].words);
    }
}

RUN_TESTS(ENTRY(every_unit_of_every_probe_is_in_the_table), ENTRY(typed_units_keep_their_direction),
          ENTRY(each_format_is_written_as_it_should_be))
