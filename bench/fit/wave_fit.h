/* Finds a wave's size in a curve, by fitting each candidate's model to all of it. */
#ifndef WAVEPROBE_FIT_WAVE_FIT_H
#define WAVEPROBE_FIT_WAVE_FIT_H

#include "results/findings.h"

/* From time against column width. `all_heavy` is the time with no light pixels. */
void wave_fit_columns(struct arena *arena, const struct curves *series, double all_heavy,
                      struct finding *finding);

/* From the time of one group against the number of work-items in it. */
void wave_fit_staircase(struct arena *arena, const struct curves *series, struct finding *finding);

#endif
