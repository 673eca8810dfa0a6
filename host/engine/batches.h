/* Puts several points' kernels into one program. PoCL reads its own headers for each program, which
 * takes it longer than compiling a kernel, and it compiles each kernel by itself in any case. */
#ifndef WAVEPROBE_ENGINE_BATCHES_H
#define WAVEPROBE_ENGINE_BATCHES_H

#include "engine/measurement.h"

/* Gives a batch to the jobs that can share one. It does nothing for other drivers. */
void batches_assign(struct measurement *measurement);

#endif
