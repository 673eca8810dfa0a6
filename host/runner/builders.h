/* Fills the driver's cache of kernels before a run, with several workers at once. */
#ifndef WAVEPROBE_RUNNER_BUILDERS_H
#define WAVEPROBE_RUNNER_BUILDERS_H

#include "runner/request.h"

/* All builders have ended when this returns, so none disturbs a timing. It does nothing on one
 * processor, or for a driver that is not known to keep what it has built. */
void builders_run(struct arena *arena, const struct run_request *request, struct driver_view view);

#endif
