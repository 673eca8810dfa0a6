/* The column test that `branch` and `wavefront` share: the host's side of kernels/branch.cl. */
#ifndef WAVEPROBE_WORK_DIVERGENCE_H
#define WAVEPROBE_WORK_DIVERGENCE_H

#include "probe/probe.h"

/* In an input word, this bit and the next say in which phases the pixel is heavy. */
#define DIVERGENCE_PATH_BIT 16

#define DIVERGENCE_BASELINE "all_heavy"

enum divergence_paths {
    PATHS_COLUMNS,
    PATHS_ALL_HEAVY,
    PATHS_ALL_LIGHT,
    PATHS_NO_BRANCH,
};

struct pixel_order {
    unsigned tile_width; /* 0 for the scene of triangles */
    unsigned tile_height;
};

/* All of a workload but its file and its pattern. It gets that many input words, to each of which
 * the caller adds the phases of its column. */
void divergence_configure(struct arena *arena, enum divergence_paths paths, size_t pixels,
                          struct rng *rng, struct workload *workload);
uint32_t divergence_phases(enum divergence_paths paths, uint32_t column);

/* Add the all-heavy baseline first: the points after it reuse its launch size. */
void divergence_add_baseline(struct plan *plan, const char *series, enum divergence_paths paths);

/* One point for each column width from 1 to 256, or for a few that span them. */
void divergence_add_sweep(struct plan *plan, const char *series, struct pixel_order order,
                          bool few_widths);

#endif
