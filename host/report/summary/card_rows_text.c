#include "summary/card_rows_text.h"

#include "base/screen.h"
#include "summary/card_rows.h"

#include <string.h>

/* Columns are given up until no more than one row in so many takes a second line. */
#define ROWS_FOR_EACH_WRAPPED 5
#define MAX_HEADING_LINES 5
#define MIN_COLUMNS 2

static const struct {
    const char *mark;
    const char *meaning;
} marks[] = {{"*", "noisy"},        {"!", "timed on a busy machine"},
             {">=", "at least"},    {"^", "from OpenGL"},
             {"?", "inconclusive"}, {"n/a", "unsupported"},
             {"-", "not measured"}};

enum mark {
    NOISY,
    BUSY,
    AT_LEAST,
    STAND_IN,
    INCONCLUSIVE,
    UNSUPPORTED,
    NOT_MEASURED,
};

/* The marks go in front, so that the digits stay in line. Adds their bits to `used`. */
static const char *cell_of(struct arena *arena, struct role_answer answer, unsigned *used)
{
    const struct finding *finding = answer.finding;
    const char *text = "";
    unsigned own = answer.stage ? 1U << STAND_IN : 0;
    if (!finding) {
        own = 1U << NOT_MEASURED;
    } else if (finding->status == STATUS_UNSUPPORTED) {
        own = 1U << UNSUPPORTED;
    } else if (finding->status == STATUS_INCONCLUSIVE && !finding_is_absent(finding)) {
        own = 1U << INCONCLUSIVE;
    } else {
        text = text_replace(arena, finding_in_words(arena, finding), "at least ", "");
        own |= finding->status == STATUS_NOISY ? 1U << (finding->is_busy ? BUSY : NOISY) : 0;
        own |= status_has_value(finding->status) && finding_is_lower_bound(finding) ? 1U << AT_LEAST
                                                                                    : 0;
    }
    for (size_t i = COUNT_OF(marks); i-- > 0;) {
        text = own & 1U << i ? text_join(arena, marks[i].mark, "", text) : text;
    }
    *used |= own;
    return text;
}

/* Where every figure of the last column ends in the same unit, that goes into its heading. */
static void lift_unit(struct table *table)
{
    size_t last = table->items->count - 1;
    const char *unit = NULL;
    for (size_t r = 1; r < table->count; r++) {
        const char *text = table->items[r].items[last].text;
        const char *own = text + strcspn(text, " ");
        if (strpbrk(text, "0123456789")) {
            unit = !unit || text_is(unit, own) ? own : "";
        }
    }
    for (size_t r = 0; unit && *unit && r < table->count; r++) {
        const char **text = &table->items[r].items[last].text;
        *text = r ? text_format(table->arena, "%.*s", (int)strcspn(*text, " "), *text)
                  : text_format(table->arena, "%s (%s)", *text, unit + 1);
    }
}

static struct table table_of(struct arena *arena, const struct setups *runs,
                             const struct card_columns *columns, unsigned *used)
{
    static const struct table_column layout[] = {{.gap = 2}, {.gap = 2, .is_right_aligned = true}};
    struct table table = {arena, .has_heading = true, .columns = layout,
                          .column_count = COUNT_OF(layout)};
    TABLE_ADD(&table, "");
    for (size_t r = 0; r < runs->count; r++) {
        TABLE_ADD(&table, runs->names[r]);
    }
    *used = 0;
    for (const struct card_column *column = columns->items;
         column < columns->items + columns->count; column++) {
        for (size_t r = 0; r < table.count; r++) {
            const char *text =
                r ? cell_of(arena, card_column_answer(column, &runs->items[r - 1]), used)
                  : column->title;
            *ARENA_APPEND(arena, &table.items[r]) = (struct table_cell){.text = text};
        }
        lift_unit(&table);
    }
    return table;
}

struct text_list card_rows_text(struct arena *arena, const struct summary *summary, size_t width)
{
    const struct setups *runs = summary->runs;
    struct card_columns columns = card_rows_columns(arena, summary);
    size_t most_lines = MAX_HEADING_LINES + runs->count + runs->count / ROWS_FOR_EACH_WRAPPED;
    struct text_list lines;
    unsigned used;
    for (;; columns.count--) {
        struct table table = table_of(arena, runs, &columns, &used);
        lines = table_lines(&table, width);
        if (columns.count <= MIN_COLUMNS ||
            (table_fits(&table, width) && lines.count <= most_lines)) {
            break;
        }
    }
    const char *key = "";
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (used & 1U << i) {
            key =
                text_join(arena, key, ", ", text_join(arena, marks[i].mark, " ", marks[i].meaning));
        }
    }
    if (*key) {
        screen_add(arena, &lines, width, text_format(arena, "  Key: %s.", key));
    }
    screen_add(arena, &lines, width,
               "  `summary --sort FINDING` ranks them, and `summary --csv` has every finding.");
    return lines;
}
