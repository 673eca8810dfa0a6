/* Keeps a probe's one point running for minutes, and reads the card's sensors meanwhile. */
#ifndef WAVEPROBE_ENGINE_TIME_SERIES_H
#define WAVEPROBE_ENGINE_TIME_SERIES_H

#include "engine/measurement.h"

/* Long launches leave the device idle for less of the time. */
#define TIME_SERIES_LAUNCH_NS 30e6

/* The time is cut into stretches, and the end of each is an x. */
void time_series_sample(struct measurement *measurement);

/* How long that takes, given the user's wish or 0. */
double time_series_duration_s(enum effort effort, double duration_s);

#endif
