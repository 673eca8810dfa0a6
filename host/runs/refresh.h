/* Brings a saved run's findings into step with its curves. */
#ifndef WAVEPROBE_RUNS_REFRESH_H
#define WAVEPROBE_RUNS_REFRESH_H

#include "runs/saved_run.h"

/* Derives those that the run lacks, and those whose curve file has been edited since they were
 * stored. It then rounds all numbers as a file would. */
void refresh_findings(struct arena *arena, struct saved_run *run);

#endif
