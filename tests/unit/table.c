/* One table in each of its forms. */
#include "format/table.h"

#include "testing.h"

static const char *printed(enum table_form form)
{
    static const struct table_column columns[] = {
        {2, .most_width = 4}, TABLE_RIGHT(1, 5), {.gap = 2}};
    struct table table = {&scratch, .has_heading = true, .style = "t", .columns = columns,
                          .column_count = COUNT_OF(columns)};
    TABLE_ADD(&table, "", "Value", "Note");
    TABLE_ADD(&table, "µs", "1", "");
    TABLE_ADD(&table, "<b>|[i]", "22", "x");
    table_add_aside(&table, "why");
    FILE *stream = tmpfile();
    assert_non_null(stream);
    table_print(&table, form, stream);
    char *text = arena_alloc(&scratch, 1000, 1);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_true(fread(text, 1, 999, stream) > 0);
    fclose(stream);
    return text;
}

TEST(text_is_aligned_by_characters_and_a_long_cell_moves_only_its_row)
{
    assert_string_equal(printed(TABLE_TEXT), "       Value  Note\n"
                                             "  µs       1\n"
                                             "  <b>|[i]    22  x (why)\n");
}

TEST(a_cell_stays_text_in_each_markup)
{
    assert_string_equal(printed(TABLE_MARKDOWN),
                        "|  | Value | Note |\n|---|---|---|\n| µs | 1 |  |\n"
                        "| \\<b\\>\\|\\[i\\] | 22 | x (why) |\n");
    assert_string_equal(printed(TABLE_BBCODE),
                        "[code]\n     Value  Note\nµs       1\n<b>|(i)    22  x (why)\n[/code]\n");
    assert_non_null(strstr(
        printed(TABLE_HTML),
        "<tr><th scope=\"row\">&#60;b&#62;|[i]</th><td>22</td><td>x <small>why</small></td></tr>"));
}

RUN_TESTS(ENTRY(text_is_aligned_by_characters_and_a_long_cell_moves_only_its_row),
          ENTRY(a_cell_stays_text_in_each_markup))
