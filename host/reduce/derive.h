/* From curves to findings. */
#ifndef WAVEPROBE_REDUCE_DERIVE_H
#define WAVEPROBE_REDUCE_DERIVE_H

#include "catalogue/documented.h"
#include "probe/probe.h"

/* One finding for each of the probe's kinds; one that is left out has no name. The driver's claims
 * and the documented values are put beside the answers after the inference, which never sees them.
 */
struct finding *derive_findings(struct arena *arena, const struct probe *probe,
                                const struct curves *curves, const struct properties *run);

/* The same, within a run: with the findings of its other probes, and the clocks and units that it
 * has measured. A probe that gives those fills them in. */
struct finding *derive_in_run(struct arena *arena, const struct probe *probe,
                              const struct curves *curves, const struct properties *run,
                              const struct findings *earlier, struct measured_scale *measured);
bool derive_gives_scale(const struct probe *probe);

/* Makes a finding inconclusive where it is `unsupported` only because its probe was cut off. */
void derive_allow_for_interruption(const struct properties *run, struct finding *finding);

#endif
