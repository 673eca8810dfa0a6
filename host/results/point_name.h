/* How a message names one point of a curve. */
#ifndef WAVEPROBE_RESULTS_POINT_NAME_H
#define WAVEPROBE_RESULTS_POINT_NAME_H

#include "base/text.h"

/* "global at 32 MiB", "linear at 8 work-items" or "fp32, shape 7". */
const char *point_name(struct arena *arena, const char *series, double x, const char *x_unit);

#endif
