/* Whether a driver's event times can be trusted, judged against the host's clock. */
#ifndef WAVEPROBE_REDUCE_TIMER_H
#define WAVEPROBE_REDUCE_TIMER_H

#include "results/samples.h"

/* What a probe's points have shown so far. Ready for use when zeroed. */
struct timer_evidence {
    double *items; /* each point's disagreement, as a share of its time */
    size_t count;
    bool refuted;
};

/* The samples are all timed, and of one point. */
void timer_weigh(struct arena *arena, const struct sample *const *samples, size_t count,
                 struct timer_evidence *evidence);

bool timer_trusts_events(struct timer_evidence *evidence);

#endif
