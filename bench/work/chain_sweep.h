/* The points from which an issue width is found, in kernels and in shaders alike. */
#ifndef WAVEPROBE_WORK_CHAIN_SWEEP_H
#define WAVEPROBE_WORK_CHAIN_SWEEP_H

#include "work/chains.h"

/* The chains that leave VLIW5 just its fifth slot. */
#define CHAIN_SWEEP_BESIDE_ROOT 4U

/* The series "chains" and "accumulate". */
void chain_sweep_add_counts(struct plan *plan);

/* The series "transcendental" and "integer". */
void chain_sweep_add_controls(struct plan *plan);

/* For any of those points. The integer chain has no parameters. */
void chain_sweep_prepare(struct arena *arena, const void *params, struct rng *rng,
                         struct workload *workload);

#endif
