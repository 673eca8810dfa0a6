/* Brings the points of a curve file into the units that its probe works in. */
#ifndef WAVEPROBE_RESULTS_TYPED_UNITS_H
#define WAVEPROBE_RESULTS_TYPED_UNITS_H

#include "results/curves.h"

/* The units to read a file in, and what there is to say of those that it names. */
struct curve_units {
    /* One point of each series, at the least x that is planned. Other series stay as they are. */
    struct curves usual;
    struct text_list notices;
};

/* NULL for a series that has no usual units. */
const struct curve_point *typed_units_usual(const struct curve_units *units, const char *series);

/* The points are in the file's order, since an empty unit is that of the series' row before. */
bool typed_units_convert(struct arena *arena, const char *path, struct curve_units *units,
                         struct curves *curves, struct error *error);

#endif
