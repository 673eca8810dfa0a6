/* From samples to curves. */
#ifndef WAVEPROBE_ANALYSIS_REDUCE_H
#define WAVEPROBE_ANALYSIS_REDUCE_H

#include "results/curves.h"
#include "results/samples.h"

struct reduction {
    struct curves curves; /* empty where the probe has no samples */
    const char *timer;    /* "event" or "host"; NULL where nothing was timed */
    double stalled_share; /* of the launches, those that something slowed by far */
};

struct reduction reduce_samples(struct arena *arena, const struct samples *samples,
                                const char *probe);

#endif
