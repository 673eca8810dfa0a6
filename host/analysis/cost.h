/* One point's time for each unit of work, from its samples.
 *
 * Nothing makes a checked launch faster than the hardware, while other programs, a display or a
 * hypervisor can slow most of a point's launches, and so move their median. The median is
 * therefore of the undisturbed launches: those near the point's fastest.
 */
#ifndef WAVEPROBE_ANALYSIS_COST_H
#define WAVEPROBE_ANALYSIS_COST_H

#include "base/stats.h"
#include "results/samples.h"

struct cost {
    struct estimate ns; /* the difference of the full and brief launches: no fixed cost is in it */
    double explained;   /* the share of a full launch's time that its work accounts for */
    size_t stalled;     /* full launches that took far longer than the fastest */
};

/* The samples are all timed, and at one size. The host's clock always decides which are used. */
struct cost cost_of(const struct sample *const *samples, size_t count, bool by_events);

#endif
