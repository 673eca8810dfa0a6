/* What a run records of the machine's power. On its battery, a machine often lowers its clocks. */
#ifndef WAVEPROBE_RESULTS_POWER_SOURCE_H
#define WAVEPROBE_RESULTS_POWER_SOURCE_H

#include "results/properties.h"

/* The key in run.csv. It is `mains` or `battery`, and is absent where the system doesn't say. */
#define PROPERTY_POWER_SOURCE "power_source"

/* Records the source that the machine has now, where that is known. */
void power_source_record(struct arena *arena, struct properties *run);

bool power_source_is_battery(const struct properties *run);

#endif
