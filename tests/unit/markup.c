#include "format/markup.h"

#include "testing.h"

static const char *written(FILE *stream)
{
    char *text = arena_alloc(&scratch, 200, 1);
    rewind(stream);
    assert_non_null(fgets(text, 200, stream));
    fclose(stream);
    return text;
}

TEST(any_conversion_works_and_is_escaped)
{
    FILE *stream = tmpfile();
    markup_html(stream, "<b>%d %5.2f%% %#x %zu %c %.*s %s</b>", -3, 1.5, 255U, (size_t)7, '<', 2,
                "a&b", "<i>%d");
    assert_string_equal(written(stream), "<b>-3  1.50% 0xff 7 &#60; a&#38; &#60;i&#62;%d</b>");

    stream = tmpfile();
    markup_markdown(stream, "| %lld | *%s* |", 5000000000LL, "*|");
    assert_string_equal(written(stream), "| 5000000000 | *\\*\\|* |");
}

RUN_TESTS(ENTRY(any_conversion_works_and_is_escaped))
