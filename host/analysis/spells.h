/* Which samples were taken in a slow spell, when the device was not the run's alone. */
#ifndef WAVEPROBE_ANALYSIS_SPELLS_H
#define WAVEPROBE_ANALYSIS_SPELLS_H

#include "results/properties.h"
#include "results/samples.h"

/* The key in run.csv for spells_slow_share(), as a percentage. */
#define SPELLS_SLOW_PERCENT "load.slow_percent"

/* The reference kernel's time when nothing holds it up, from all of a run's samples. NaN where it
 * was never timed. */
double spells_usual_reference_ns(const struct samples *samples);

bool spells_reference_is_slow(double reference_ns, double usual_ns);
bool spells_is_slow(const struct sample *sample, double usual_ns);

/* Of the samples whose circumstances are known, the share from slow spells; 0 if there are none. */
double spells_slow_share(const struct samples *samples);

/* Whether so much of a run was slow that it loses answers, though each figure may be sound. */
bool spells_filled_run(const struct properties *run);

#endif
