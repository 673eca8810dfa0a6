/* A table as aligned text, at any width. */
#include "base/screen.h"
#include "format/table.h"

#include <string.h>

/* A cell up to this wide is a name or a figure, and stays on one line. As a last resort, only
 * one that is as short as a rate with its unit does. */
#define WHOLE_CELL_WIDTH 20
#define WHOLE_FIGURE_WIDTH 13

/* A column with a `most_width` may be narrowed to this, though a word then overruns it. */
#define MIN_OVERRUN_WIDTH 24

#define INDENT_OF_NAME 2
#define INDENT_BELOW_ROW 4

/* Which of the table's columns are shown, and how wide each is. */
struct layout {
    const struct table *table;
    size_t count;
    size_t *places;
    struct table_column *columns; /* `least_width` is the width that each gets */
    bool wraps;
};

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static size_t count_columns(const struct table *table)
{
    size_t count = 0;
    for (size_t r = 0; r < table->count; r++) {
        count = larger(count, table->items[r].count);
    }
    return count;
}

static const char *text_at(const struct table *table, size_t row, size_t place)
{
    const struct table_row *own = &table->items[row];
    return place < own->count ? table_cell_text(table->arena, &own->items[place]) : "";
}

static struct table_column declared_column(const struct table *table, size_t place)
{
    size_t count = table->column_count;
    return count ? table->columns[place < count ? place : count - 1]
                 : (struct table_column){.gap = TABLE_GAP};
}

/* A row's name is indented where it goes on, so that it doesn't read as another row's. */
static struct text_list lines_of_cell(struct arena *arena, const struct table *table, size_t row,
                                      size_t place, size_t room)
{
    size_t indent = place == 0 && room > INDENT_OF_NAME ? INDENT_OF_NAME : 0;
    struct text_list lines = screen_wrap(arena, text_at(table, row, place), room, room - indent);
    for (size_t i = 1; i < lines.count; i++) {
        lines.items[i] = text_format(arena, "%*s%s", (int)indent, "", lines.items[i]);
    }
    return lines;
}

/* The widest line of the column, where its heading and its other cells have so much room. */
static size_t width_in(const struct table *table, size_t place, size_t heading_room, size_t room)
{
    struct arena scratch = {0};
    size_t width = 0;
    for (size_t r = 0; r < table->count; r++) {
        size_t own = r == 0 && table->has_heading ? heading_room : room;
        struct text_list lines = lines_of_cell(&scratch, table, r, place, own);
        for (size_t i = 0; i < lines.count; i++) {
            width = larger(width, screen_text_width(lines.items[i]));
        }
    }
    arena_free(&scratch);
    return width;
}

static size_t full_width(const struct table *table, size_t place)
{
    return width_in(table, place, SCREEN_UNLIMITED, SCREEN_UNLIMITED);
}

/* The first column, and then those from `first` up to `end`, each as wide as its widest cell. */
static struct layout layout_of(const struct table *table, size_t first, size_t end)
{
    struct layout layout = {table, .count = 1 + end - first};
    layout.places = arena_alloc(table->arena, layout.count, sizeof(*layout.places));
    layout.columns = arena_alloc(table->arena, layout.count, sizeof(*layout.columns));
    for (size_t c = 0; c < layout.count; c++) {
        layout.places[c] = c ? first + c - 1 : 0;
        layout.columns[c] = declared_column(table, layout.places[c]);
        layout.columns[c].least_width = full_width(table, layout.places[c]);
    }
    return layout;
}

/* With the widths that the table asks for. */
static struct layout declared_layout(const struct table *table)
{
    struct layout layout = layout_of(table, 1, larger(count_columns(table), 1));
    for (size_t c = 0; c < layout.count; c++) {
        struct table_column *column = &layout.columns[c];
        bool is_capped = column->most_width && column->least_width > column->most_width;
        column->least_width = larger(is_capped ? column->most_width : column->least_width,
                                     declared_column(table, c).least_width);
    }
    return layout;
}

/* Takes from the widest column first, and leaves whole the cells below the heading that are no
 * wider than `whole`. False where that can't make it fit. */
static bool take_room(struct layout *layout, size_t whole, size_t width)
{
    struct table_column *columns = layout->columns;
    size_t *floors = arena_alloc(layout->table->arena, layout->count, sizeof(*floors));
    size_t total = 0;
    for (size_t c = 0; c < layout->count; c++) {
        floors[c] = width_in(layout->table, layout->places[c], 1, whole);
        floors[c] =
            columns[c].most_width && floors[c] > MIN_OVERRUN_WIDTH ? MIN_OVERRUN_WIDTH : floors[c];
        total += columns[c].gap + columns[c].least_width;
    }
    for (; total > width; total--) {
        struct table_column *widest = NULL;
        for (size_t c = 0; c < layout->count; c++) {
            if (columns[c].least_width > floors[c] &&
                (!widest || columns[c].least_width >= widest->least_width)) {
                widest = &columns[c];
            }
        }
        if (!widest) {
            return false;
        }
        widest->least_width--;
    }
    return true;
}

/* A heading is wrapped once, where the cells below it would be wrapped in row after row. */
static bool narrow(struct layout *layout, size_t whole, size_t width)
{
    struct table_column *columns = layout->columns;
    if (!take_room(layout, SCREEN_UNLIMITED, width) && !take_room(layout, whole, width)) {
        return false;
    }
    for (size_t c = 0; c < layout->count; c++) {
        size_t room = columns[c].least_width;
        size_t needed = width_in(layout->table, layout->places[c], room, room);
        columns[c].least_width = needed < room ? needed : room;
    }
    layout->wraps = true;
    return true;
}

/* A cell's lines, and the line of its row at which they start. */
struct block {
    struct text_list lines;
    size_t top;
};

static const char *line_of(const struct layout *layout, const struct block *blocks, size_t line)
{
    struct arena *arena = layout->table->arena;
    struct text_list parts = {0};
    size_t spaces = 0;
    for (size_t c = 0; c < layout->count; c++) {
        const struct table_column *column = &layout->columns[c];
        const struct block *block = &blocks[c];
        bool has_line = line >= block->top && line - block->top < block->lines.count;
        const char *text = has_line ? block->lines.items[line - block->top] : "";
        size_t room =
            larger(column->least_width, screen_text_width(text)) - screen_text_width(text);
        spaces += column->gap + (column->is_right_aligned ? room : 0);
        if (*text) {
            *ARENA_APPEND(arena, &parts) = text_format(arena, "%*s%s", (int)spaces, "", text);
            spaces = 0;
        }
        spaces += column->is_right_aligned ? 0 : room;
    }
    return text_join_list(arena, &parts, "");
}

/* A heading's cells all end on its last line. Where a cell overruns its column on a screen, the
 * rest of its row starts below it. */
static void add_row(const struct layout *layout, size_t row, struct text_list *lines)
{
    struct arena *arena = layout->table->arena;
    struct block *blocks = arena_alloc(arena, layout->count, sizeof(*blocks));
    size_t height = 0;
    for (size_t c = 0, top = 0; c < layout->count; c++) {
        size_t room = layout->wraps ? layout->columns[c].least_width : SCREEN_UNLIMITED;
        struct text_list own = lines_of_cell(arena, layout->table, row, layout->places[c], room);
        blocks[c] = (struct block){own, top};
        height = larger(height, top + own.count);
        top += screen_rows(&own, larger(room, 1)) > own.count ? own.count : 0;
    }
    for (size_t c = 0; row == 0 && layout->table->has_heading && c < layout->count; c++) {
        blocks[c].top = height - blocks[c].lines.count;
    }
    for (size_t line = 0; line < height; line++) {
        *ARENA_APPEND(arena, lines) = line_of(layout, blocks, line);
    }
}

static const char *indented(const struct table *table, const char *text)
{
    return text_format(table->arena, "%*s%s", INDENT_BELOW_ROW, "", text);
}

static void add_footnote(const struct table *table, size_t row, struct text_list *lines)
{
    if (table->items[row].footnote) {
        *ARENA_APPEND(table->arena, lines) = indented(table, table->items[row].footnote);
    }
}

static void add_rows(const struct layout *layout, struct text_list *lines)
{
    for (size_t r = 0; r < layout->table->count; r++) {
        add_row(layout, r, lines);
        add_footnote(layout->table, r, lines);
    }
}

/* Each of these forms gives no lines where it can't fit. */

static struct text_list side_by_side(const struct table *table, size_t width)
{
    struct text_list lines = {0};
    struct layout layout = layout_of(table, 1, count_columns(table));
    if (narrow(&layout, WHOLE_CELL_WIDTH, width)) {
        add_rows(&layout, &lines);
    }
    return lines;
}

/* The "-9.5%" of "-9.5% (-11 to -8)", or the "Change" of its heading; else 0. */
static size_t length_of_lead(const char *remark)
{
    size_t length = strcspn(remark, " ");
    return text_starts_with(remark + length, " (") ? length : 0;
}

/* A remark that doesn't fit at the end of its row goes below it, but for any lead. */
static struct text_list with_remarks_below(const struct table *table, size_t whole, size_t width)
{
    struct arena *arena = table->arena;
    struct text_list lines = {0};
    size_t last = count_columns(table) - 1;
    size_t start = declared_column(table, last).gap;
    size_t lead = 0;
    for (size_t r = 0; r < table->count; r++) {
        lead = larger(lead, length_of_lead(text_at(table, r, last)));
    }
    size_t kept = lead && start + lead < width ? start + lead : 0;
    struct layout layout = layout_of(table, 1, larger(last, 1));
    if (!table->ends_in_remarks || last == 0 ||
        (!narrow(&layout, whole, width - kept) && !narrow(&layout, whole, width))) {
        return lines;
    }
    for (size_t c = 0; c < layout.count; c++) {
        start += layout.columns[c].gap + layout.columns[c].least_width;
    }
    for (size_t r = 0; r < table->count; r++) {
        const char *remark = text_at(table, r, last);
        size_t beside = start + screen_text_width(remark) <= width ? strlen(remark)
                        : start + length_of_lead(remark) <= width  ? length_of_lead(remark)
                                                                   : 0;
        add_row(&layout, r, &lines);
        const char *line = lines.items[lines.count - 1];
        beside = screen_text_width(line) < start ? beside : 0;
        if (beside > 0) {
            lines.items[lines.count - 1] =
                text_format(arena, "%s%*s%.*s", line, (int)(start - screen_text_width(line)), "",
                            (int)beside, remark);
        }
        const char *rest = remark + beside + strspn(remark + beside, " ");
        if (beside > 0 && *rest && screen_text_width(rest) + INDENT_BELOW_ROW <= width) {
            *ARENA_APPEND(arena, &lines) =
                text_format(arena, "%*s%s", (int)(width - screen_text_width(rest)), "", rest);
        } else if (*rest) {
            screen_add(arena, &lines, width, indented(table, rest));
        }
        add_footnote(table, r, &lines);
    }
    return lines;
}

/* As several tables, each with the first column and about as many of the others. */
static struct text_list in_parts(const struct table *table, size_t width)
{
    size_t count = count_columns(table);
    for (size_t parts = 2; table->may_be_split && parts < count; parts++) {
        struct text_list lines = {0};
        size_t each = (count - 1 + parts - 1) / parts;
        bool fits = true;
        for (size_t first = 1; fits && first < count; first += each) {
            struct layout layout =
                layout_of(table, first, first + each < count ? first + each : count);
            fits = narrow(&layout, WHOLE_CELL_WIDTH, width);
            if (first > 1) {
                *ARENA_APPEND(table->arena, &lines) = "";
            }
            add_rows(&layout, &lines);
        }
        if (fits) {
            return lines;
        }
    }
    return (struct text_list){0};
}

/* Each row as running text, in which a cell follows its heading. It fits any width. */
static struct text_list as_sentences(const struct table *table, size_t width)
{
    struct arena *arena = table->arena;
    struct text_list lines = {0};
    for (size_t r = table->has_heading; r < table->count; r++) {
        const char *rest = "";
        for (size_t c = 1; c < table->items[r].count; c++) {
            const char *heading = table->has_heading ? text_at(table, 0, c) : "";
            const char *text = text_at(table, r, c);
            rest = text_join(arena, rest, "; ", *text ? text_join(arena, heading, " ", text) : "");
        }
        screen_add(arena, &lines, width,
                   text_format(arena, "%*s%s", (int)declared_column(table, 0).gap, "",
                               text_join(arena, text_at(table, r, 0), ": ", rest)));
        add_footnote(table, r, &lines);
    }
    return lines;
}

static bool fits_as_declared(const struct layout *layout, size_t width)
{
    struct text_list lines = {0};
    for (size_t r = 0; width < SCREEN_UNLIMITED && r < layout->table->count; r++) {
        add_row(layout, r, &lines);
    }
    return screen_rows(&lines, width) == lines.count;
}

bool table_fits(const struct table *table, size_t width)
{
    struct layout layout = layout_of(table, 1, larger(count_columns(table), 1));
    return narrow(&layout, WHOLE_CELL_WIDTH, width);
}

struct text_list table_lines(const struct table *table, size_t width)
{
    struct text_list lines = {0};
    struct layout layout = declared_layout(table);
    if (fits_as_declared(&layout, width)) {
        add_rows(&layout, &lines);
        return lines;
    }
    lines = side_by_side(table, width);
    struct text_list other = with_remarks_below(table, WHOLE_CELL_WIDTH, width);
    lines = other.count && (!lines.count || other.count < lines.count) ? other : lines;
    lines = lines.count ? lines : in_parts(table, width);
    lines = lines.count ? lines : with_remarks_below(table, WHOLE_FIGURE_WIDTH, width);
    return lines.count ? lines : as_sentences(table, width);
}
