/* Two workers, each the other's rival, can measure a probe at the same moment. Only one of them
 * runs at a time, and they change over at every launch.
 *
 * Every step has a place in one sequence, and the worker whose step comes first goes next. A step's
 * place follows from the seed and from its point's name. So the rivals meet at each point that both
 * have, even if their plans differ or one has dropped a point. */
#ifndef WAVEPROBE_ENGINE_TURNS_H
#define WAVEPROBE_ENGINE_TURNS_H

#include "engine/measurement.h"

bool turns_are_taken(const struct measurement *measurement);

/* Both do nothing without a rival. The first is called before points are sized, and the second
 * between the two launches of a sample. */
void turns_await_sizing(struct measurement *measurement);
void turns_await_second_launch(struct measurement *measurement);

/* Samples those points for the request's number of rounds. */
void turns_sample(struct measurement *measurement, struct point_runs runs);

#endif
