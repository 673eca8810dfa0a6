/* Which of a probe's points are worth later visits: those that its figures are read from. */
#ifndef WAVEPROBE_REDUCE_HEADLINES_H
#define WAVEPROBE_REDUCE_HEADLINES_H

#include "probe/visit_list.h"

/* Whether to make the visit of that number, where later visits have taken so long already. */
bool headlines_are_due(enum effort effort, unsigned visit, double spent_s, bool any_noisy);

/* Adds them to the list, as the run's samples stand so far. With `run --point` they are the chosen
 * points. A point that another probe has measured is left to that probe. Gives whether any is
 * noisy. */
bool headlines_add(struct arena *arena, const struct probe *probe, enum effort effort,
                   const struct properties *run, const struct samples *samples,
                   struct visit_list *list);

#endif
