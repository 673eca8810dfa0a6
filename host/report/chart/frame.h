/* What the parts of a line chart's drawing have in common.
 *
 * An x is a percentage of the chart's width, and a y is in pixels. So a chart fills any screen, and
 * its text and markers keep their size. */
#ifndef WAVEPROBE_CHART_FRAME_H
#define WAVEPROBE_CHART_FRAME_H

#include "chart/axis.h"
#include "chart/chart.h"

#include <stdio.h>

struct frame {
    struct arena *arena;
    FILE *stream;
    const struct chart *chart;
    struct chart_spec models;
    struct axis x;
    struct axis y;
};

/* Its axes hold every value of the chart, though not every interval. */
struct frame frame_for(struct arena *arena, const struct chart *chart, FILE *stream);

/* Whether the chart's values are sizes, which are written in KiB and MiB. */
bool frame_shows_sizes(const struct chart *chart);

/* Whether any of its curves has cache levels. */
bool frame_has_levels(const struct chart *chart);

/* Names each cache level beside its stretch of its curve, inside the chart's <svg>. */
void frame_print_levels(const struct frame *frame);

/* What goes under the chart: the x axis's title, the keys, and what any special signs mean. */
void frame_print_legend(const struct frame *frame);

/* The tooltip of one point: its curve, its x, and its value with its interval. */
const char *frame_tooltip(const struct frame *frame, const struct chart_line *line,
                          const struct curve_point *point);

/* The same values for touch and keyboard: a folded table for each curve. */
void frame_print_values(const struct frame *frame);

#endif
