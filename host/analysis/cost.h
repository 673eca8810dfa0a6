/* One point's time for each unit of work, from its samples.
 *
 * Other programs, a display or a hypervisor can slow most of a point's launches, and so move their
 * median. The median is therefore of the launches near an anchor. For a rate the anchor is the
 * fastest launch, since nothing makes a checked launch faster than the hardware. A ratio needs only
 * that all its points ran under like conditions, so there it is the rank that most launches share.
 */
#ifndef WAVEPROBE_ANALYSIS_COST_H
#define WAVEPROBE_ANALYSIS_COST_H

#include "base/stats.h"
#include "results/samples.h"

struct cost {
    struct estimate ns; /* the difference of the full and brief launches: no fixed cost is in it */
    double explained;   /* the share of a full launch's time that its work accounts for */
    size_t used;        /* full launches near the anchor */
    size_t stalled;     /* full launches far from it */
};

/* The samples are all timed, and at one size. `rank` places the anchor, from 0 for the fastest
 * launch to 1 for the slowest. The host's clock always decides which launches are used. */
struct cost cost_of(const struct sample *const *samples, size_t count, double rank, bool by_events);

#endif
