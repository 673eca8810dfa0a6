/* A table, and its four forms: aligned text, Markdown, BBCode and HTML. All that it holds is plain
 * text. */
#ifndef WAVEPROBE_FORMAT_TABLE_H
#define WAVEPROBE_FORMAT_TABLE_H

#include "results/findings.h"

#include <stdio.h>

/* A remark that goes with a cell. In HTML it has a line of its own, and may end in a link. */
struct table_aside {
    const char *text;
    const char *link_text;
    const char *address; /* NULL for no link */
};

struct table_cell {
    const char *text;
    struct {
        struct table_aside *items;
        size_t count;
    } asides;

    /* Only HTML has these. Any pointer may be NULL. */
    const struct finding *finding; /* what the cell shows; the report explains its doubts */
    const char *style;             /* a class of report.css */
    const char *address;
    bool is_minor; /* it is in small type */
};

/* The first cell names the row. */
struct table_row {
    struct table_cell *items;
    size_t count;
    const char *style;
    const char *footnote; /* in aligned text, a line below the row that is never broken; or NULL */
};

#define TABLE_GAP 2

/* How a column is laid out in aligned text. */
struct table_column {
    size_t gap; /* the spaces before it */
    size_t least_width;
    size_t most_width; /* a wider cell pushes only its own row along; 0 for no limit */
    bool is_right_aligned;
};

/* A column of one width, whatever its cells hold. */
#define TABLE_LEFT(gap, width)                                                                     \
    {                                                                                              \
        gap, width, width, false                                                                   \
    }
#define TABLE_RIGHT(gap, width)                                                                    \
    {                                                                                              \
        gap, width, width, true                                                                    \
    }

struct table {
    struct arena *arena;
    struct table_row *items;
    size_t count;
    bool has_heading; /* it is the first row; Markdown needs one */
    const char *style;
    bool names_columns_in_cells; /* in HTML, for a screen that is too narrow to show the heading */

    /* The last one stands for any further columns. With none, each is as wide as it needs to be. */
    const struct table_column *columns;
    size_t column_count;

    /* What may be done to aligned text that is too wide, besides wrapping its cells. */
    bool ends_in_remarks; /* a cell of the last column may go below its row */
    bool may_be_split;    /* the columns may be shared among several tables */
};

/* Each pointer holds until the next row or cell is added. A cell goes into the last row. */
struct table_row *table_add_row(struct table *table);
struct table_cell *table_add_cell(struct table *table, const char *text);

/* A whole row of plain cells, as in TABLE_ADD(&table, "a", "b"). */
#define TABLE_ADD(table, ...) table_add_texts(table, (const char *const[]){__VA_ARGS__, NULL})
void table_add_texts(struct table *table, const char *const *texts);

/* To the last cell. Empty text adds nothing. */
void table_add_aside(struct table *table, const char *text);

enum table_form {
    TABLE_TEXT,
    TABLE_MARKDOWN,
    TABLE_BBCODE,
    TABLE_HTML,
};

/* Aligned text is fitted to the stream's screen. */
void table_print(const struct table *table, enum table_form form, FILE *stream);

/* The aligned text, in lines of at most that width unless a word is wider. With SCREEN_UNLIMITED,
 * each row is one line. */
struct text_list table_lines(const struct table *table, size_t width);

/* Whether wrapping its cells is enough to keep all of its columns side by side. */
bool table_fits(const struct table *table, size_t width);

/* With its asides in brackets. */
const char *table_cell_text(struct arena *arena, const struct table_cell *cell);

#endif
