/* <probe>.csv: one probe's curves in a file. */
#ifndef WAVEPROBE_RESULTS_CURVE_FILE_H
#define WAVEPROBE_RESULTS_CURVE_FILE_H

#include "results/csv_input.h"
#include "results/typed_units.h"

#define CURVES_TYPED_FORM                                                                          \
    "a typed curve has the header series,x,y and a row for each point, such as global,4096,30 "    \
    "for 4096 bytes and 30 ns; the columns x_unit and y_unit give other units"

/* `units` may be NULL. */
bool curves_read(struct arena *arena, struct csv_input input, struct curve_units *units,
                 struct curves *curves, struct error *error);

/* To the digits that the file keeps. */
void curves_round(struct curves *curves);

/* It has its own text, and nothing can be appended to it. */
struct curves curves_copy(struct arena *arena, const struct curves *curves);

const char *curves_text(struct arena *arena, const struct curves *curves);

#endif
