/* The host's side of kernels/cycle_counter.cl. */
#ifndef WAVEPROBE_WORK_CYCLE_COUNTER_H
#define WAVEPROBE_WORK_CYCLE_COUNTER_H

#include "probe/probe.h"

/* Adds a point whose y is the clock in MHz, while that many groups run. They must all fit on the
 * device at once. */
void cycle_counter_add(struct plan *plan, struct point_label label, size_t groups,
                       size_t group_items);

#endif
