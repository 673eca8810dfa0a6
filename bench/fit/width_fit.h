/* Says what a sweep of independent chains shows: slots, a pipeline, or neither. It reads the series
 * of work/chain_sweep.h. */
#ifndef WAVEPROBE_FIT_WIDTH_FIT_H
#define WAVEPROBE_FIT_WIDTH_FIT_H

#include "results/findings.h"

bool width_fit_starts_at_one(const struct curves *series);

/* Whether the rate goes with the chains in any way that noise wouldn't give. */
bool width_fit_has_pattern(const struct curves *chains);

/* Fills in the issue width, and the gain from independent work. The series "chains" must start at
 * one chain. Gives the slots that every chain can fill, or 0 where there is no such count. */
unsigned width_fit(struct arena *arena, const struct curves *curves, struct finding *width,
                   struct finding *gain);

/* Declines a gain that the width rules out. The width rests on whole curves, and a gain on two
 * points, so it is the gain that gives way. */
void width_fit_bound_gain(const struct finding *width, struct finding *gain);

/* The time that a root adds to each step of that many chains, in that of one multiply-add. */
void width_fit_root_cost(const struct curves *curves, unsigned chains, struct finding *cost);

#endif
