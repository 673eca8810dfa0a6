/* What the repeats of chosen points come to. */
#ifndef WAVEPROBE_LISTING_POINT_REPEATS_H
#define WAVEPROBE_LISTING_POINT_REPEATS_H

#include "runs/saved_run.h"

#include <stdio.h>

/* For each set-up that has repeats, a table of each chosen point's median and range. */
void point_repeats_print(struct arena *arena, const struct saved_runs *runs, FILE *stream);

#endif
