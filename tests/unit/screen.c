/* Text and tables on a narrow screen. */
#include "base/screen.h"
#include "format/table.h"

#include "testing.h"

static const char *wrapped(size_t width, const char *text)
{
    struct text_list lines = {0};
    screen_add(&scratch, &lines, width, text);
    return text_join_list(&scratch, &lines, "|");
}

TEST(text_breaks_at_spaces_and_goes_on_indented)
{
    assert_string_equal(wrapped(11, "one two six ten"), "one two six|  ten");
    assert_string_equal(wrapped(11, "\n  one two six\n\n"), "|  one two|    six|");
    assert_string_equal(wrapped(5, "a granularity b"), "a|  granularity|  b");
    assert_string_equal(wrapped(SCREEN_UNLIMITED, "  a  b"), "  a  b");
}

TEST(what_belongs_together_stays_together)
{
    assert_string_equal(wrapped(12, "try `waveprobe run -d 0` now"),
                        "try|  `waveprobe run -d 0`|  now");
    assert_string_equal(wrapped(12, "in /home/Ann Lee/runs too"), "in|  /home/Ann Lee/runs|  too");
    assert_string_equal(wrapped(12, "it reads 32 KiB"), "it reads|  32 KiB");
    assert_string_equal(wrapped(14, "-9.5% (-9 to -8)"), "-9.5%|  (-9 to -8)");
    assert_string_equal(wrapped(8, "a ` b c d e"), "a ` b c|  d e");
}

TEST(width_is_what_a_terminal_shows)
{
    assert_int_equal(screen_text_width("\033[1m343 µs\033[0m"), 6);
    assert_int_equal(screen_text_width("显卡 1"), 6);
}

TEST(a_path_is_never_broken)
{
    struct text_list lines = {0};
    screen_add_path(&scratch, &lines, 12, "It is", "a b");
    screen_add_path(&scratch, &lines, 12, "It is", "my runs/one");
    screen_add_path(&scratch, &lines, 12, "It is", "my runs/the first");
    assert_string_equal(text_join_list(&scratch, &lines, "|"),
                        "It is a b|It is|my runs/one|It is my runs/the first");
    assert_int_equal(screen_rows(&lines, 12), 5);
}

static const char *fitted(struct table *table, size_t width)
{
    struct text_list lines = table_lines(table, width);
    return text_join_list(&scratch, &lines, "|");
}

TEST(a_remark_wraps_in_its_column_or_goes_below_its_row)
{
    struct table table = {&scratch, .ends_in_remarks = true};
    TABLE_ADD(&table, "Banks", "32", "the curve is clean and shows them all");
    assert_string_equal(fitted(&table, 36),
                        "  Banks  32  the curve is clean and|             shows them all");
    assert_string_equal(fitted(&table, 28),
                        "  Banks  32|    the curve is clean and|      shows them all");
}

TEST(columns_are_shared_among_tables_or_become_sentences)
{
    struct table table = {&scratch, .has_heading = true, .may_be_split = true};
    TABLE_ADD(&table, "", "A", "B", "C");
    TABLE_ADD(&table, "Read", "10 GB/s", "20 GB/s", "30 GB/s");
    assert_string_equal(fitted(&table, 24), "        A        B|  Read  10 GB/s  20 GB/s||"
                                            "        C|  Read  30 GB/s");
    table.may_be_split = false;
    assert_string_equal(fitted(&table, 24), "  Read: A 10 GB/s;|    B 20 GB/s; C 30 GB/s");
}

TEST(no_width_loses_a_figure_or_is_overrun)
{
    struct table table = {&scratch, .has_heading = true, .ends_in_remarks = true};
    TABLE_ADD(&table, "Finding", "Old value", "New value", "Change (95% interval)");
    TABLE_ADD(&table, "peak.int16 at 16 lanes (8 x short16, a*b+c)", "246 GOP/s", "12.2 GOP/s",
              "-95.0% (-95.4 to -94.6): it failed in one of the repeats");
    struct text_list figures = text_words(&scratch, "peak.int16 246 12.2 -95.0% -95.4 -94.6");
    for (size_t width = 20; width < 140; width++) {
        struct text_list lines = table_lines(&table, width);
        assert_int_equal(screen_rows(&lines, width), lines.count);
        for (size_t i = 0; i < figures.count; i++) {
            assert_contains(fitted(&table, width), figures.items[i]);
        }
    }
}

RUN_TESTS(ENTRY(text_breaks_at_spaces_and_goes_on_indented),
          ENTRY(what_belongs_together_stays_together), ENTRY(width_is_what_a_terminal_shows),
          ENTRY(a_path_is_never_broken), ENTRY(a_remark_wraps_in_its_column_or_goes_below_its_row),
          ENTRY(columns_are_shared_among_tables_or_become_sentences),
          ENTRY(no_width_loses_a_figure_or_is_overrun))
