/* A chart's scale. Any finite value gives a place on the page, however absurd it is. */
#ifndef WAVEPROBE_CHART_AXIS_H
#define WAVEPROBE_CHART_AXIS_H

#include "base/arena.h"

#include <stdbool.h>

struct axis {
    double from; /* the ends on the page */
    double to;
    bool is_log;
    bool has_range;
    double low; /* the ends in values, or in their logarithms to base 2 */
    double high;
};

struct ticks {
    double *items;
    size_t count;
};

void axis_include(struct axis *axis, double value);

/* After the last value: leaves room round them all, except below 0. */
void axis_pad(struct axis *axis);

bool axis_holds(const struct axis *axis, double value);
double axis_place(const struct axis *axis, double value);

/* A few round values: powers of two on a logarithmic axis. */
struct ticks axis_ticks(struct arena *arena, const struct axis *axis);

#endif
