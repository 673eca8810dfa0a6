/* Draws each probe's plot, by running its gnuplot script. */
#ifndef WAVEPROBE_REPORT_PLOT_H
#define WAVEPROBE_REPORT_PLOT_H

#include "analysis/analyze.h"

/* Writes <probe>.svg in the run's folder. A failure is a warning: the results stand without. */
bool plot_analysis(struct arena *arena, const struct analysis *analysis, struct error *warning);

#endif
