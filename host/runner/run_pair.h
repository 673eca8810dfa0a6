/* Two runs of the same probes, made at the same moment. Each probe has a worker on either side, and
 * the two take turns. */
#ifndef WAVEPROBE_RUNNER_RUN_PAIR_H
#define WAVEPROBE_RUNNER_RUN_PAIR_H

#include "runner/request.h"

/* The two requests must have the same probes, chosen points, effort and seed. False where results
 * can't be saved, or where the devices can't be open at once. Failed probes and Ctrl-C are recorded
 * in the results. */
bool run_pair(struct arena *arena, const struct run_request *requests, struct error *error);

#endif
