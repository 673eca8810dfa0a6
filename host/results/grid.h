/* CSV text as rows of cells, by way of libcsv. */
#ifndef WAVEPROBE_RESULTS_GRID_H
#define WAVEPROBE_RESULTS_GRID_H

#include "base/text.h"

/* No header is wider. Beyond this many cells, a row keeps only the first that has text. */
#define GRID_MAX_CELLS 32768

struct grid_row {
    struct text_list cells;
    size_t line; /* where it starts, from 1 */
};

/* Rows with nothing in them are left out. */
struct grid {
    struct grid_row *items;
    size_t count;
    size_t open_quote_line; /* where a row starts whose quote is never closed; else 0 */
};

struct grid grid_parse(struct arena *arena, const char *text, char separator);

/* The row lasts only until this returns. False stops the scan. */
typedef bool grid_visitor(void *context, const struct grid_row *row);

/* Visits the same rows one at a time, so that a text of any size takes little memory. It gives the
 * line where a row starts whose quote is never closed, or else 0. */
size_t grid_scan(const char *text, char separator, grid_visitor *visit, void *context);

/* A cell's text; empty past the row's end. */
const char *grid_cell(const struct grid_row *row, size_t column);

#endif
