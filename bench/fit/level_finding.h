/* Makes findings of the levels in a curve, with the doubt that its noise leaves. */
#ifndef WAVEPROBE_FIT_LEVEL_FINDING_H
#define WAVEPROBE_FIT_LEVEL_FINDING_H

#include "fit/level_fit.h"

/* The note for a level that is past the numbered ones. */
#define LEVEL_UNNUMBERED                                                                           \
    "the curve doesn't show how many caches come before this level, so it can't be numbered"

/* Whether the cache with that number, from 0, is there at that cost. Where noise decides the
 * matter, this declines the finding and gives false. */
bool level_confirm_cost(const struct curves *series, const struct levels *levels, size_t number,
                        struct finding *finding);

/* The size of the cache at that place in `levels`. Its interval spans the step, and holds each size
 * that the points' noise allows. */
void level_answer_size(const struct curves *series, const struct levels *levels, size_t place,
                       struct finding *size);

#endif
