/* The host's side of kernels/ray.cl: a scene, rays, and how many things each ray hits. */
#ifndef WAVEPROBE_WORK_RAY_SCENE_H
#define WAVEPROBE_WORK_RAY_SCENE_H

#include "probe/workload.h"

struct ray_params {
    bool triangles;
    bool hardware;
    unsigned gfx_id;
};

void ray_prepare(struct arena *arena, const void *params, struct rng *rng,
                 struct workload *workload);

#endif
