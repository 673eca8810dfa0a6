/* One run: each probe in its own worker, on one device, saved as it goes. */
#ifndef WAVEPROBE_RUNNER_RUN_H
#define WAVEPROBE_RUNNER_RUN_H

#include "runner/request.h"

/* False only where results can't be saved. Failed probes and Ctrl-C are recorded in them. */
bool run_probes(struct arena *arena, const struct run_request *request, struct error *error);

#endif
