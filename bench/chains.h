/* The host's side of kernels/chains.h: independent chains of multiply-adds. */
#ifndef WAVEPROBE_BENCH_CHAINS_H
#define WAVEPROBE_BENCH_CHAINS_H

#include "probe.h"

/* The number of starting values, and the bound on each. */
#define CHAINS_SEEDS 1024U

enum chain_operation {
    CHAIN_MAD,
    CHAIN_FMA,
    CHAIN_PLAIN, /* a * b + c */
};

struct chain_shape {
    unsigned count;
    unsigned lanes;
    enum chain_operation operation;
    bool accumulate;            /* x = y * a + x, in place of x = x * a + b */
    unsigned extra_scalars;     /* further chains of one lane, for mixed widths */
    unsigned group_items;       /* 0 for the default */
    unsigned madds_per_turn;    /* at least; 0 for the default */
    const char *fp64_extension; /* NULL for single precision */
};

/* Adds a point that runs the chains alone. Its work is two operations for each multiply-add. */
struct point *chains_add(struct plan *plan, struct point_label label,
                         const struct chain_shape *shape);
void chains_prepare(struct arena *arena, const void *shape, struct rng *rng,
                    struct workload *workload);

/* For kernels that run the chains inside something else. */
void chains_configure(struct arena *arena, const struct chain_shape *shape,
                      struct workload *workload);
uint32_t chains_result(const struct chain_shape *shape, uint32_t seed, uint32_t turns);

#endif
