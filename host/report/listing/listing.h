/* Every finding of a run, in words, for a terminal. */
#ifndef WAVEPROBE_LISTING_LISTING_H
#define WAVEPROBE_LISTING_LISTING_H

#include "runs/analyze.h"

#include <stdio.h>

void listing_print(struct arena *arena, const struct analysis *analysis, bool colour, FILE *stream);

/* A table of two runs: the first in wave32, and the second in wave64. */
void listing_print_wave_modes(struct arena *arena, const struct analysis *modes, FILE *stream);

#endif
