/* The later visits of a run. One worker makes a visit for many probes, since starting is slow. */
#ifndef WAVEPROBE_RUNNER_REVISITS_H
#define WAVEPROBE_RUNNER_REVISITS_H

#include "runner/run_state.h"

/* Makes that visit for each probe that has had just those before it. A crash fails only
 * the probe that was being visited. */
void revisits_make(struct run *run, unsigned visit);

#endif
