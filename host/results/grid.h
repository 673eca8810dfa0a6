/* CSV text as rows of cells, by way of libcsv. */
#ifndef WAVEPROBE_RESULTS_GRID_H
#define WAVEPROBE_RESULTS_GRID_H

#include "base/text.h"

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

/* A cell's text; empty past the row's end. */
const char *grid_cell(const struct grid_row *row, size_t column);

#endif
