/* Finds the run that was made last. */
#ifndef WAVEPROBE_RUNS_LATEST_H
#define WAVEPROBE_RUNS_LATEST_H

#include "base/arena.h"

/* The folder at or below `root` whose run.csv has the latest start. A run that was cut off before
 * it had results is passed over. NULL where there is none. */
const char *latest_run(struct arena *arena, const char *root);

#endif
