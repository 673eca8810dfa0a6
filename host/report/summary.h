/* A run's findings, in words. */
#ifndef WAVEPROBE_REPORT_SUMMARY_H
#define WAVEPROBE_REPORT_SUMMARY_H

#include "analysis/analyze.h"

#include <stdio.h>

void summary_print(struct arena *arena, const struct analysis *analysis, bool colour, FILE *stream);

/* A table of two runs: the first in wave32, and the second in wave64. */
void summary_print_wave_modes(struct arena *arena, const struct analysis *modes, FILE *stream);

#endif
