/* Sets a finding beside what is documented of the chip. The measurement itself never changes. */
#ifndef WAVEPROBE_CATALOGUE_DOCUMENTED_H
#define WAVEPROBE_CATALOGUE_DOCUMENTED_H

#include "catalogue/chip.h"
#include "probe/probe.h"

/* What a run has measured of the chip's size and speed; each is 0 where it has not. */
struct measured_scale {
    double loaded_ghz;
    double light_ghz; /* with one work-item, as latencies are measured */
    double filling_ghz;
    double units;
};

/* Fills in `expected`, `check` and the figure for each clock, and adds any flag to the note. A
 * measured clock takes the place of the reported one, and so may a measured count of units. */
void documented_compare(struct arena *arena, const struct finding_kind *kind,
                        const struct properties *chip, struct chip_scale scale,
                        struct measured_scale measured, struct finding *finding);

#endif
