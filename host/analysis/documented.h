/* Sets a finding beside what is documented of the chip. The measurement itself never changes. */
#ifndef WAVEPROBE_ANALYSIS_DOCUMENTED_H
#define WAVEPROBE_ANALYSIS_DOCUMENTED_H

#include "analysis/chip.h"
#include "probe/probe.h"

/* Fills in `expected`, `check` and the figure for each clock, and adds any flag to the note. */
void documented_compare(struct arena *arena, const struct finding_kind *kind,
                        const struct properties *chip, struct chip_scale scale,
                        struct finding *finding);

#endif
