/* Takes samples of a probe's sized points, round after round. */
#ifndef WAVEPROBE_ENGINE_SAMPLING_H
#define WAVEPROBE_ENGINE_SAMPLING_H

#include "engine/measurement.h"

/* Samples the points from that place on, and the baselines that they are relative to. Each is in
 * every round, in a new order each time, so drift reaches them all alike. */
void sample_in_rounds(struct measurement *measurement, size_t first);

#endif
