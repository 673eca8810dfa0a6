/* Each cache's rate, from the curve of read bandwidth against the size of the working set. */
#ifndef WAVEPROBE_FIT_READ_FIT_H
#define WAVEPROBE_FIT_READ_FIT_H

#include "results/findings.h"

#define READ_FIT_LEVELS 3

/* A smaller set can't keep a device busy. */
#define READ_FIT_LEAST_BYTES 8192

/* The levels as the curve shows them by itself. `memory` is the rate of reading memory, and
 * `findings` has one entry for each level. */
void read_fit_levels(struct arena *arena, const struct curves *series, const struct finding *memory,
                     struct finding *findings);

/* The rate of the sets that surely fit a cache, and are far too large for the one before. Where
 * there are none, the largest that fits must do, if it is twice that one's size. `before_bytes` is
 * NaN where that size is unknown. */
void read_fit_sized_level(struct arena *arena, const struct curves *reads, double before_bytes,
                          double most_bytes, const struct finding *memory, struct finding *finding);

#endif
