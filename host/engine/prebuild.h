/* Builds kernels before a run needs them, so that the driver's cache on disk has them. Several
 * processes do so at once, since a driver's compiler often serves one thread at a time. */
#ifndef WAVEPROBE_ENGINE_PREBUILD_H
#define WAVEPROBE_ENGINE_PREBUILD_H

#include "engine/request.h"

/* All builders meet the same programs in the same order. Each program goes to the first that makes
 * a folder with its number in `claims`. */
struct prebuild {
    const char *claims;
    struct text_list seen;
    struct text_list own;
};

/* Builds this builder's share of the probe's kernels. Nothing is timed or recorded, and a kernel
 * that fails is left for the run itself to report. False where the device is lost. */
bool prebuild_probe(struct arena *arena, struct executor *executor,
                    const struct measure_request *request, const struct measure_listener *listener,
                    struct prebuild *prebuild);

#endif
