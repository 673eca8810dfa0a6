/* A point has two intervals. The whole one says where the next run's value will fall. The narrower
 * one says how the point stands against its neighbours, which were timed beside it and so share
 * any change of speed. Fits need the second, and the figures that are reported need the first. */
#ifndef WAVEPROBE_RESULTS_NEXT_RUN_H
#define WAVEPROBE_RESULTS_NEXT_RUN_H

#include "results/curves.h"

/* Student's t for two values is 12.7, which makes an interval that says nothing. */
#define NEXT_RUN_LEAST_VISITS 3

/* A copy for inference, in which each point has the narrower interval, and the status to match. */
struct curves next_run_set_aside(struct arena *arena, const struct curves *curves);

/* The value of a point of such a copy, with the whole interval again. */
struct estimate next_run_of(const struct curve_point *point);

/* One such point over another. What they share cancels, so the interval comes from their ratio at
 * each visit. */
struct estimate next_run_ratio(const struct curve_point *numerator,
                               const struct curve_point *denominator);

#endif
