/* The host's side of kernels/ray.cl: a scene, rays, and how many things each ray hits. */
#ifndef WAVEPROBE_BENCH_RAY_SCENE_H
#define WAVEPROBE_BENCH_RAY_SCENE_H

#include "workload.h"

struct ray_shape {
    bool triangles;
    bool hardware;
    unsigned gfx_id;
};

void ray_prepare(struct arena *arena, const void *shape, struct rng *rng,
                 struct workload *workload);

#endif
