/* Which samples were taken in a slow spell, when the device was not the run's alone. */
#ifndef WAVEPROBE_REDUCE_SPELLS_H
#define WAVEPROBE_REDUCE_SPELLS_H

#include "base/stats.h"
#include "probe/probe.h"

/* The keys in run.csv for the two shares below, as percentages. */
#define SPELLS_SLOW_PERCENT "load.slow_percent"
#define SPELLS_THROTTLED_PERCENT "load.throttled_percent"

/* What the reference kernel takes when nothing holds it up. Either is NaN where it is not known. */
struct usual_reference {
    double ns;
    double cycles;
};

/* Each API has a reference kernel of its own, so only the samples of its probes count. */
struct usual_reference spells_usual(const struct samples *samples, enum api api);

bool spells_reference_is_slow(double reference_ns, double usual_ns);

/* A card that takes longer only because it has lowered its own clock is throttling, and not slow.
 */
bool spells_is_slow(const struct sample *sample, struct usual_reference usual);

/* Of the samples whose circumstances are known, the share from slow spells; 0 if there are none. */
double spells_slow_share(const struct samples *samples);

/* The same for those from times in which the card was throttling. */
double spells_throttled_share(const struct samples *samples);

/* How far the device's speed has wandered in the run, outside slow spells: the factors about 1
 * within which the next run's should lie. */
struct estimate spells_drift(const struct samples *samples, enum api api);

/* Whether enough of a run was throttled for its figures to be of different clocks. */
bool spells_throttled_run(const struct properties *run);

/* Whether so much of a run was slow that it loses answers, though each figure may be sound. */
bool spells_filled_run(const struct properties *run);

#endif
