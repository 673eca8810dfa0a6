/* Wave32 and wave64 on RDNA: how to ask a driver for one, and a kernel that says which it got. */
#ifndef WAVEPROBE_BENCH_WAVE_MODE_H
#define WAVEPROBE_BENCH_WAVE_MODE_H

#include "workload.h"

/* Adds NAME=value for AMD's runtime and for Mesa. Each ignores the other's. */
void wave_mode_settings(struct arena *arena, unsigned wave, struct text_list *settings);

/* `shape` points at the wave size. The output is wrong unless the kernel runs at that size. */
void wave_mode_prepare(struct arena *arena, const void *shape, struct rng *rng,
                       struct workload *workload);

#endif
