/* Whether a curve file holds what the samples beside it give, or is a person's own. */
#ifndef WAVEPROBE_RUNS_CURVE_MATCH_H
#define WAVEPROBE_RUNS_CURVE_MATCH_H

#include "results/curves.h"

/* But for the rounding of a file. */
bool curves_agree(const struct curves *from_file, const struct curves *from_samples);

/* Whether an earlier release might have made the file's curves from the same samples. */
bool curves_roughly_agree(const struct curves *from_file, const struct curves *from_samples);

#endif
