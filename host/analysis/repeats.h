/* Repeats of one set-up, merged into one run for showing. */
#ifndef WAVEPROBE_ANALYSIS_REPEATS_H
#define WAVEPROBE_ANALYSIS_REPEATS_H

#include "analysis/saved_run.h"

/* Runs are repeats where they have the same named device, driver, label, settings and revisions of
 * their probes. This gives one run for each set-up, in the order of their first runs. A merged
 * value is the median of the repeats', and its interval reaches from the least of them to the
 * greatest. */
struct saved_runs repeats_merge(struct arena *arena, const struct saved_runs *runs);

#endif
