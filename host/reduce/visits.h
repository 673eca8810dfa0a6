/* From a point's visits to its value, and to an interval for the next run's value. */
#ifndef WAVEPROBE_REDUCE_VISITS_H
#define WAVEPROBE_REDUCE_VISITS_H

#include "results/curves.h"

/* What each visit gave one point. */
struct visits {
    double first_value;               /* from the first visit alone */
    double values[CURVES_MAX_VISITS]; /* in y's unit; not above 0 for none */
    bool is_busy[CURVES_MAX_VISITS];
    bool is_exempt; /* a ratio, or a point that no visits were planned for: it is left as it is */
};

/* The curves come with the first visit's values and intervals, and `visits` has an entry for each
 * of their points. `drift` is from spells_drift(). Where `keeps_first` is set, later visits widen
 * the intervals but move no value. */
void visits_apply(struct curves *curves, const struct visits *visits, struct estimate drift,
                  bool keeps_first);

#endif
