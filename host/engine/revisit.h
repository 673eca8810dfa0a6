/* A later visit times a few of a probe's points again, in another process, with the launches that
 * they had at first. */
#ifndef WAVEPROBE_ENGINE_REVISIT_H
#define WAVEPROBE_ENGINE_REVISIT_H

#include "engine/point_run.h"

bool revisit_is_under_way(const struct measurement *measurement);

/* The first visit's whole plan, so that kernels share the programs that a driver has kept. Only the
 * visited points' buffers are loaded. If they no longer fit, the plan is empty. */
struct plan revisit_plan(struct measurement *measurement);

/* Leaves only the visited points active. */
void revisit_narrow(struct measurement *measurement);

/* Gives the point its earlier launch. False where it has none, or the kernel now has other limits.
 */
bool revisit_restore_launch(struct point_run *run);

#endif
