/* The time of a launch that took turns with a rival's, in `versus`.
 *
 * Both sides must rest on the same turns, or a change in the machine's speed would not cancel. So
 * each applies one rule to the times of both. It takes the turns in which neither was held up, and
 * of those the middle ones by the ratio of the two times. */
#ifndef WAVEPROBE_REDUCE_RIVALS_H
#define WAVEPROBE_REDUCE_RIVALS_H

#include "results/samples.h"

/* For the full launches of these samples, or the brief. NaN unless every one had a rival. */
double rivals_usual_ns(const struct sample *const *samples, size_t count, bool full,
                       bool by_events);

#endif
