/* Draws charts as HTML, with the classes of charts.css. It needs no gnuplot. */
#ifndef WAVEPROBE_CHART_DRAW_H
#define WAVEPROBE_CHART_DRAW_H

#include "chart/chart.h"

#include <stdio.h>

/* The count of the classes c0, c1 and so on. */
#define DRAW_COLOURS 6

/* Of a line chart's frame, in pixels. */
#define DRAW_LINES_HEIGHT 240.0

#define DRAW_CUT_INTERVAL "An arrowhead shows that an interval runs past the edge."

/* Each gives one <figure>. Its page must explain the terms, as format/explained.h says. */
void draw_lines(struct arena *arena, const struct chart *chart, FILE *stream);
void draw_bars(struct arena *arena, const struct chart *chart, FILE *stream);
void draw_timetable(struct arena *arena, const struct chart *chart, FILE *stream);

/* A line chart without its caption and legend: one <svg> that fills the width that it is given. */
void draw_lines_frame(struct arena *arena, const struct chart *chart, FILE *stream);

/* What a line chart's caption says after its title. */
const char *draw_lines_subtitle(struct arena *arena, const struct chart *chart);

/* Names any runs that have nothing in the chart. */
void draw_missing(struct arena *arena, const struct chart *chart, FILE *stream);

/* The colour, dashes and marker of that style. */
void draw_key(size_t style, FILE *stream);

#endif
