/* From curves to findings. */
#ifndef WAVEPROBE_ANALYSIS_CONCLUDE_H
#define WAVEPROBE_ANALYSIS_CONCLUDE_H

#include "probe.h"

/* One finding for each of the probe's kinds; one that is left out has no name. The driver's claims
 * and the documented values are put beside the answers after the inference, which never sees them.
 */
struct finding *conclude(struct arena *arena, const struct probe *probe,
                         const struct curves *curves, const struct properties *run);

#endif
