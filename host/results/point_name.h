/* How a message names one point of a curve. */
#ifndef WAVEPROBE_RESULTS_POINT_NAME_H
#define WAVEPROBE_RESULTS_POINT_NAME_H

#include "results/curves.h"

/* "global at 32 MiB", "linear at 8 work-items" or "fp32, shape 7". */
const char *point_name(struct arena *arena, const char *series, double x, const char *x_unit);

/* "fp32:7". After its probe's id and a dot, it is what `run --point` takes. */
const char *point_key(struct arena *arena, const char *series, double x);

/* The point's name, and in brackets any description of its kernel. */
const char *point_title(struct arena *arena, const struct curve_point *point);

#endif
