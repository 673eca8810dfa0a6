/* The cache levels that a latency chart names, on a made-up staircase. */
#include "chart/levels.h"
#include "testing.h"

/* 20 ns from 1 to 16 KiB, 100 ns from 32 to 512 KiB, and 300 ns from 1 to 4 MiB. */
static struct curves staircase(const char *series)
{
    struct curves points = {0};
    for (unsigned kib = 1; kib <= 4096; kib *= 2) {
        double latency = kib <= 16 ? 20 : kib <= 512 ? 100 : 300;
        *ARENA_APPEND(&scratch, &points) = (struct curve_point){
            series, 1024.0 * kib, "B", estimate_exact(latency), .y_unit = "ns"};
    }
    return points;
}

static void add(struct findings *found, const char *name, struct estimate value, const char *unit,
                enum status status)
{
    *ARENA_APPEND(&scratch, found) =
        (struct finding){"latency", name, value, unit, .status = status};
}

static struct chart_levels levels_of(const char *series, enum status second_latency)
{
    struct findings found = {0};
    add(&found, "level1_size", (struct estimate){16384, 16384, 20480}, "B", STATUS_OK);
    add(&found, "level1_latency", estimate_exact(20), "ns", STATUS_OK);
    add(&found, "level2_size", (struct estimate){524288, 262144, 1572864}, "B", STATUS_NOISY);
    add(&found, "level2_latency", estimate_exact(100), "ns", second_latency);
    add(&found, "memory_latency", estimate_exact(300), "ns", STATUS_OK);
    struct curves points = staircase(series);
    return chart_levels_of(&scratch, &found, probes[probe_place("latency")], &points);
}

TEST(each_level_is_named_at_the_middle_of_its_stretch)
{
    static const struct chart_level wanted[] = {{"L1", "16 KiB", "20 ns", 4096, 20},
                                                {"L2", "256 KiB–1.5 MiB", "100 ns", 131072, 100},
                                                {"memory", "", "300 ns", 2097152, 300}};
    struct chart_levels levels = levels_of("global", STATUS_OK);
    assert_int_equal(levels.count, COUNT_OF(wanted));
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_string_equal(levels.items[i].name, wanted[i].name);
        assert_string_equal(levels.items[i].size, wanted[i].size);
        assert_string_equal(levels.items[i].latency, wanted[i].latency);
        assert_near(levels.items[i].x, wanted[i].x, 1e-9);
        assert_near(levels.items[i].y, wanted[i].y, 1e-9);
    }
}

TEST(a_level_without_a_latency_is_not_named)
{
    struct chart_levels levels = levels_of("global", STATUS_INCONCLUSIVE);
    assert_int_equal(levels.count, 2);
    assert_string_equal(levels.items[1].name, "memory");
}

TEST(another_path_does_not_borrow_the_levels)
{
    assert_int_equal(levels_of("scalar", STATUS_OK).count, 0);
}

RUN_TESTS(ENTRY(each_level_is_named_at_the_middle_of_its_stretch),
          ENTRY(a_level_without_a_latency_is_not_named),
          ENTRY(another_path_does_not_borrow_the_levels))
