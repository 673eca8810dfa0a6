/* Plans a probe within the memory that is really free. */
#ifndef WAVEPROBE_ENGINE_MEMORY_PLAN_H
#define WAVEPROBE_ENGINE_MEMORY_PLAN_H

#include "engine/measurement.h"

/* Loads the plan's buffers on the device. Where they don't fit, it lowers the device's
 * TRAITS_FREE_BYTES, records that, and plans again. If even small buffers fail, each point fails
 * later with its own reason. */
struct plan memory_plan(struct measurement *measurement);

/* Loads the buffers of that plan, and says whether they fit. */
bool memory_plan_fits(const struct executor *executor, const struct plan *plan);

#endif
