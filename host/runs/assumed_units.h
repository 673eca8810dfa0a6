/* Notices a typed curve that names no unit, and can't be true in the one that is assumed. */
#ifndef WAVEPROBE_RUNS_ASSUMED_UNITS_H
#define WAVEPROBE_RUNS_ASSUMED_UNITS_H

#include "probe/probe.h"
#include "results/typed_units.h"

/* Refuses curves that give an answer that no device could have. Sizes that are merely unlikely only
 * add to the notices of `units`, since the answers may still be right. */
bool assumed_units_check(struct arena *arena, const struct probe *probe, const char *path,
                         const struct curves *curves, struct curve_units *units,
                         struct error *error);

#endif
