/* A run counts once, however often it is named, copied, or given again as its report. */
#ifndef WAVEPROBE_RUNS_COPIES_H
#define WAVEPROBE_RUNS_COPIES_H

#include "runs/saved_run.h"

/* The first of the runs that this one is a copy of, or NULL. A copy of a measured run may lack some
 * of its files. A run that doesn't say when it started is a copy only if it is alike in everything.
 */
const struct saved_run *copies_find(const struct saved_runs *runs, const struct saved_run *run);

/* The same, but NULL for a run that doesn't say when it started. */
const struct saved_run *copies_find_measured(const struct saved_runs *runs,
                                             const struct saved_run *run);

#endif
