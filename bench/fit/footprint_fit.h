/* Finds the block of pixels that one wave shades, from the series "columns", "rows" and "checkers".
 * Their y is the time, and `all_heavy` is the time with no light pixels. */
#ifndef WAVEPROBE_FIT_FOOTPRINT_FIT_H
#define WAVEPROBE_FIT_FOOTPRINT_FIT_H

#include "results/findings.h"

struct footprint_findings {
    struct finding *width;
    struct finding *height;
    struct finding *size;
};

void footprint_fit(struct arena *arena, const struct curves *curves, double all_heavy,
                   struct footprint_findings found);

#endif
