/* The host's side of kernels/lds.cl. */
#ifndef WAVEPROBE_WORK_LDS_WORK_H
#define WAVEPROBE_WORK_LDS_WORK_H

#include "probe/probe.h"

/* A prime, so that where the chase ends depends on how long it ran. */
#define LDS_CHASE_WORDS 1021U

/* A read's table is this much longer than its span. */
#define LDS_READ_TAIL_BYTES 4096U

struct lds_params {
    unsigned lanes;  /* words in one access */
    unsigned span;   /* reads: the range of the base address, in elements */
    unsigned stride; /* reads: elements between neighbouring work-items */
    unsigned min_group_items;

    /* Mesa aligns a local access only to the vector's lanes, and so splits one of 32-bit lanes in
     * two. Its compiler for TeraScale crashes on longs in local memory. */
    bool in_longs;
};

void lds_prepare_read(struct arena *arena, const void *params, struct rng *rng,
                      struct workload *workload);
void lds_prepare_write(struct arena *arena, const void *params, struct rng *rng,
                       struct workload *workload);
void lds_prepare_chase(struct arena *arena, const void *params, struct rng *rng,
                       struct workload *workload);

#endif
