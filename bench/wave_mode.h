/* Wave32 and wave64 on RDNA: a kernel that says which of them the driver runs. */
#ifndef WAVEPROBE_BENCH_WAVE_MODE_H
#define WAVEPROBE_BENCH_WAVE_MODE_H

#include "workload.h"

struct wave_mode {
    unsigned wave;
    bool is_in_force;
    bool has_opencl_3;
};

/* `shape` is a wave_mode. The output is wrong unless its `is_in_force` is the truth. */
void wave_mode_prepare(struct arena *arena, const void *shape, struct rng *rng,
                       struct workload *workload);

#endif
