/* Wave32 and wave64 on RDNA: a kernel that says which of them the driver runs. */
#ifndef WAVEPROBE_ENGINE_WAVE_MODE_H
#define WAVEPROBE_ENGINE_WAVE_MODE_H

#include "probe/workload.h"

struct wave_mode {
    unsigned wave;
    bool is_in_force;
    bool has_opencl_3;
};

/* `params` is a wave_mode. The output is wrong unless its `is_in_force` is the truth. */
void wave_mode_prepare(struct arena *arena, const void *params, struct rng *rng,
                       struct workload *workload);

#endif
