/* Plans a probe within the memory that is really free. Runs in a worker. */
#ifndef WAVEPROBE_ENGINE_MEMORY_PLAN_H
#define WAVEPROBE_ENGINE_MEMORY_PLAN_H

#include "opencl/session.h"
#include "probe/probe.h"

/* Loads the plan's buffers on the device. Where they don't fit, it lowers the session's
 * TRAITS_FREE_BYTES and plans again. If even small ones fail, the points are left to say why. */
struct plan memory_plan(struct session *session, const struct probe *probe, enum effort effort);

#endif
