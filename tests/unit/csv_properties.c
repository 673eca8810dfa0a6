/* Any curves, saved in any of the ways that spreadsheets have, are read as they were. */
#include "results/curve_file.h"
#include "testing.h"

#include <stdlib.h>

enum {
    TRIALS = 1000,
    COLUMNS = 5
};

struct dialect {
    const char *separator;
    const char *mark;
    const char *ending;
    bool quotes_all;
    uint32_t order[COLUMNS];
};

static bool p_value(void)
{
    return rng_below(&dice, 2);
}

static const char *random_note(void)
{
    static const char *const parts[] = {"a", ",", ";", "\"", "é", "1,5", "<", "x y", "\\", "|"};
    const char *note = "n";
    for (uint32_t i = rng_below(&dice, 6); i > 0; i--) {
        note = text_join(&scratch, note, "", parts[rng_below(&dice, COUNT_OF(parts))]);
    }
    return note;
}

static const char *row_of(const struct dialect *dialect, const char *const *cells)
{
    const char *row = "";
    for (size_t c = 0; c < COLUMNS; c++) {
        const char *cell = cells[dialect->order[c]];
        if (dialect->quotes_all || strstr(cell, dialect->separator) || strchr(cell, '"')) {
            cell = text_format(&scratch, "\"%s\"", text_replace(&scratch, cell, "\"", "\"\""));
        }
        row = text_format(&scratch, "%s%s%s", row, c ? dialect->separator : "", cell);
    }
    return text_format(&scratch, "%s%s%s", row, dialect->ending, p_value() ? "" : dialect->ending);
}

static struct dialect random_dialect(void)
{
    static const char *const separators[] = {",", ";", "\t"};
    struct dialect dialect = {.separator = separators[rng_below(&dice, COUNT_OF(separators))]};
    dialect.mark = p_value() ? "." : ",";
    dialect.ending = p_value() ? "\n" : "\r\n";
    dialect.quotes_all = p_value();
    rng_permutation(&dice, dialect.order, COLUMNS);
    return dialect;
}

TEST(every_dialect_gives_the_same_curves)
{
    static const char *const headers[][COLUMNS] = {{"series", "x", "y", "note", "mine"},
                                                   {"Series", "X", "Y", "NOTE", "Mine"}};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct dialect dialect = random_dialect();
        struct curve_point written[8];
        const char *text = p_value() ? "\xef\xbb\xbf" : "";
        text = p_value() ? text : text_format(&scratch, "%sMy card%s", text, dialect.ending);
        text = text_join(&scratch, text, "", row_of(&dialect, headers[p_value()]));
        for (size_t i = 0; i < COUNT_OF(written); i++) {
            const char *y = text_format(&scratch, "%.4f", pow(10, rng_between(&dice, -3, 9)));
            written[i] = (struct curve_point){.y.value = strtod(y, NULL), .note = random_note()};
            const char *cells[] = {"rate", text_format(&scratch, "%zu", i),
                                   text_replace(&scratch, y, ".", dialect.mark), written[i].note,
                                   random_note()};
            text = text_join(&scratch, text, "", row_of(&dialect, cells));
        }
        struct curves read;
        struct error error;
        if (!curves_read(&scratch, (struct csv_input){testing_file(text), NULL}, NULL, &read,
                         &error)) {
            fail_msg("%s\n%s", error.message, text);
        }
        assert_int_equal(read.count, COUNT_OF(written));
        for (size_t i = 0; i < read.count; i++) {
            assert_near(read.items[i].y.value, written[i].y.value, 0);
            assert_string_equal(read.items[i].note, written[i].note);
        }
    }
}

RUN_TESTS(ENTRY(every_dialect_gives_the_same_curves))
