/* Repeats of one set-up, merged into one run for showing. */
#ifndef WAVEPROBE_RUNS_REPEATS_H
#define WAVEPROBE_RUNS_REPEATS_H

#include "runs/saved_run.h"

/* This gives one run for each set-up (runs/identity.h), in the order of their first runs. A merged
 * value is the median of the repeats', and its interval reaches from the least of them to the
 * greatest. */
struct saved_runs repeats_merge(struct arena *arena, const struct saved_runs *runs);

#endif
