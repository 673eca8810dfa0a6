/* Measures one probe on an open device: build, warm up, calibrate, sample. Runs in a worker. */
#ifndef WAVEPROBE_ENGINE_MEASURE_H
#define WAVEPROBE_ENGINE_MEASURE_H

#include "opencl/session.h"
#include "probe.h"

#include <stdio.h>

/* Sends messages as it goes. Gives NULL, or why the device can measure nothing more. */
const char *measure_probe(struct session *session, const struct probe *probe, enum effort effort,
                          uint64_t seed, FILE *messages);

#endif
