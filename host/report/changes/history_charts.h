/* Histories as the report's line charts, one for each finding: in an SVG picture, or on a page. */
#ifndef WAVEPROBE_CHANGES_HISTORY_CHARTS_H
#define WAVEPROBE_CHANGES_HISTORY_CHARTS_H

#include "compare/history.h"

#include <stdio.h>

void history_print_svg(struct arena *arena, const struct histories *histories, FILE *stream);
void history_print_html(struct arena *arena, const struct histories *histories, FILE *stream);

#endif
