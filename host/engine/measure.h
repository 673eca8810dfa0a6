/* Measures one probe on an executor: it builds, sizes and samples each point. */
#ifndef WAVEPROBE_ENGINE_MEASURE_H
#define WAVEPROBE_ENGINE_MEASURE_H

#include "engine/request.h"

/* Gives NULL, or why the device can measure nothing more. */
const char *measure_probe(struct arena *arena, struct executor *executor,
                          const struct measure_request *request,
                          const struct measure_listener *listener);

#endif
