/* Measures one probe on an open device: build, warm up, calibrate, sample. Runs in a worker. */
#ifndef WAVEPROBE_ENGINE_MEASURE_H
#define WAVEPROBE_ENGINE_MEASURE_H

#include "opencl/session.h"
#include "probe/probe.h"

#include <stdio.h>

struct measure_request {
    const struct probe *probe;
    enum effort effort;
    uint64_t seed;
    unsigned wave_mode; /* the wave size that a kernel must confirm; 0 for any */
    double duration_s;  /* of a time series; 0 for the effort's own */
};

/* Sends messages as it goes. Gives NULL, or why the device can measure nothing more. */
const char *measure_probe(struct session *session, const struct measure_request *request,
                          FILE *messages);

#endif
