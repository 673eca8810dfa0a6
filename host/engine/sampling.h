/* Takes samples of a probe's sized points, and decides when there are enough. */
#ifndef WAVEPROBE_ENGINE_SAMPLING_H
#define WAVEPROBE_ENGINE_SAMPLING_H

#include "engine/point_run.h"

/* On the progress bar. */
#define SAMPLING_START 0.45

/* Every point is in every round, in a new order each time, so drift reaches them all alike. */
void sample_in_rounds(struct measurement *measurement, enum effort effort);

/* Keeps the first point running, and reads the card's sensors meanwhile. */
void sample_over_time(struct measurement *measurement, enum effort effort, double duration_s);

/* What that takes, given the user's wish or 0. */
double sampling_duration_s(enum effort effort, double duration_s);

#endif
