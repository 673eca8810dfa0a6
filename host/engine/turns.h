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

/* Rounds count from 1, and begin again each time that points have been sized. */
uint64_t turns_place_of_point(const struct measurement *measurement, unsigned round,
                              const struct point_label *label);

/* Each of these waits for a place in the sequence, and does nothing without a rival. */
void turns_await(struct measurement *measurement, uint64_t place);
void turns_await_sizing(struct measurement *measurement);
void turns_await_second_launch(struct measurement *measurement);
void turns_await_end_of_round(struct measurement *measurement, unsigned round);

#endif
