/* Which of a probe's points get later visits, and how many: those that its figures are read from.
 */
#ifndef WAVEPROBE_REDUCE_HEADLINES_H
#define WAVEPROBE_REDUCE_HEADLINES_H

#include "probe/visit_list.h"

struct run_so_far {
    enum effort effort;
    const struct properties *properties;
    const struct samples *samples;
    double revisits_s; /* the time that later visits have taken */
};

/* The points for the visit of that number; none once the probe has had enough. With `run --point`
 * they are the chosen points. A point that another probe has measured is left to that probe. */
struct visit_list headlines_due(struct arena *arena, const struct probe *probe,
                                const struct run_so_far *run, unsigned visit);

#endif
