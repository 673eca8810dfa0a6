/* A run's findings, in words. */
#ifndef WAVEPROBE_REPORT_SUMMARY_H
#define WAVEPROBE_REPORT_SUMMARY_H

#include "analysis/analyze.h"

#include <stdio.h>

void summary_print(struct arena *arena, const struct analysis *analysis, bool colour, FILE *stream);

#endif
