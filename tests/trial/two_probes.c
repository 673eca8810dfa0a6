/* A list of one probe for each API, so that a plain run is brief. */
#include "probe/probe.h"

extern const struct probe texture_probe;
extern const struct probe geometry_probe;

const struct probe *const probes[] = {&texture_probe, &geometry_probe};
const size_t probe_count = COUNT_OF(probes);
