/* A message names a point in words, with no exponent and no raw count of bytes. */
#include "results/point_name.h"
#include "testing.h"

TEST(a_point_is_named_in_its_own_unit)
{
    static const struct {
        const char *series;
        double x;
        const char *x_unit;
        const char *name;
    } cases[] = {
        {"global", 33554432, "B", "global at 32 MiB"},
        {"global", 1536, "B", "global at 1.5 KiB"},
        {"read", 16, "B", "read at 16 B"},
        {"linear", 8, "items", "linear at 8 work-items"},
        {"linear", 1, "items", "linear at 1 work-item"},
        {"chains", 1, "chains", "chains at 1 chain"},
        {"stride", 0, "words", "stride at 0 words"},
        {"rate", 1, "s", "rate at 1 s"},
        {"counter", 100, "%", "counter at 100%"},
        {"fp32", 7, "shape", "fp32, shape 7"},
        {"typed", 33554432, "", "typed at 33554432"},
        {"all_heavy", 0, "items", "all_heavy"},
        {"typed", NAN, "B", "typed"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(point_name(&scratch, cases[i].series, cases[i].x, cases[i].x_unit),
                            cases[i].name);
    }
}

RUN_TESTS(ENTRY(a_point_is_named_in_its_own_unit))
