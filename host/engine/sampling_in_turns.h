/* Sampling beside a rival (turns.h). */
#ifndef WAVEPROBE_ENGINE_SAMPLING_IN_TURNS_H
#define WAVEPROBE_ENGINE_SAMPLING_IN_TURNS_H

#include "engine/measurement.h"

/* Samples those points for the request's number of rounds. */
void sample_in_turns(struct measurement *measurement, struct point_runs runs);

#endif
