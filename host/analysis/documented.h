/* Sets a finding beside what is documented of the chip. The measurement itself never changes. */
#ifndef WAVEPROBE_ANALYSIS_DOCUMENTED_H
#define WAVEPROBE_ANALYSIS_DOCUMENTED_H

#include "analysis/chip.h"
#include "probe/probe.h"

/* As a run has measured them; each is 0 where it has not. */
struct clocks {
    double loaded_ghz;
    double light_ghz; /* with one work-item, as latencies are measured */
};

/* Fills in `expected`, `check` and the figure for each clock, and adds any flag to the note. A
 * measured clock takes the place of the reported one. */
void documented_compare(struct arena *arena, const struct finding_kind *kind,
                        const struct properties *chip, struct chip_scale scale,
                        struct clocks clocks, struct finding *finding);

#endif
