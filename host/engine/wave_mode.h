/* Wave32 and wave64 on RDNA: asks a kernel which of them the driver runs. */
#ifndef WAVEPROBE_ENGINE_WAVE_MODE_H
#define WAVEPROBE_ENGINE_WAVE_MODE_H

#include "engine/measurement.h"

/* Where that mode is not confirmed, the probe is recorded as unsupported, or the measurement's
 * `fatal` is set. */
bool wave_mode_confirm(struct measurement *measurement, unsigned wave);

#endif
