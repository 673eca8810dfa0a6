/* One point's time for each unit of work, from its samples.
 *
 * Other programs, a display or a hypervisor can slow most of a point's launches, and so move their
 * median. A rate therefore rests on the launches near the fastest, since nothing makes a checked
 * launch faster than the hardware. A ratio needs only that all its points ran under like
 * conditions. One lucky launch would bend its curve, so it rests on the mean of the faster half.
 */
#ifndef WAVEPROBE_REDUCE_COST_H
#define WAVEPROBE_REDUCE_COST_H

#include "base/stats.h"
#include "results/samples.h"

/* Wider than the drift of a GPU's boost clock, and well short of a lost core or time slice. */
#define COST_NEAR_FACTOR 1.12

enum cost_basis {
    COST_NEAR_FASTEST,
    COST_FASTER_HALF,
};

struct cost {
    struct estimate ns; /* the difference of the full and brief launches: no fixed cost is in it */
    double whole_ns;    /* from the full launches alone, with their fixed cost in it */
    double explained;   /* the share of a full launch's time that its work accounts for */
    double brief_share; /* the time of a unit of work in a brief launch, over that in a full one */
    size_t stalled;     /* full launches that were far slower than those used */
    bool is_paired;     /* it rests on the same turns as a rival's does (rivals.h) */
};

/* The samples are all timed, and at one size. The host's clock always decides which launches are
 * used. */
struct cost cost_of(const struct sample *const *samples, size_t count, enum cost_basis basis,
                    bool by_events);

#endif
