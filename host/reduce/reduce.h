/* From samples to curves. */
#ifndef WAVEPROBE_REDUCE_REDUCE_H
#define WAVEPROBE_REDUCE_REDUCE_H

#include "reduce/spells.h"
#include "results/curves.h"
#include "results/samples.h"

struct reduction {
    struct curves curves; /* empty where the probe has no samples */
    const char *timer;    /* "event" or "host"; NULL where nothing was timed */
    double stalled_share; /* of the launches, those that something slowed by far */
};

/* `samples` are a whole run's, since slow spells are judged against all of it. */
struct reduction reduce_samples(struct arena *arena, const struct samples *samples,
                                const char *probe);

/* The same for a part of a run, given the usual time of its reference kernel. */
struct reduction reduce_part(struct arena *arena, const struct samples *samples, const char *probe,
                             struct usual_reference usual);

#endif
