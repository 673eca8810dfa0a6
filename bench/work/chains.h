/* The host's side of kernels/chains.h: independent chains of multiply-adds. */
#ifndef WAVEPROBE_WORK_CHAINS_H
#define WAVEPROBE_WORK_CHAINS_H

#include "probe/probe.h"

/* The number of starting values, and the bound on each. */
#define CHAINS_SEEDS 1024U

enum chain_operation {
    CHAIN_MAD,
    CHAIN_FMA,
    CHAIN_PLAIN, /* a * b + c */
};

/* Integer chains must accumulate, or a compiler would multiply their operands out beforehand. */
enum chain_type {
    CHAIN_FP32,
    CHAIN_FP64,
    CHAIN_FP16,
    CHAIN_INT8,
    CHAIN_INT16,
    CHAIN_INT24,
    CHAIN_INT32,
    CHAIN_INT64,
    CHAIN_DOT8, /* four 8-bit products, added to a word; one lane only */
};

struct chain_shape {
    unsigned count;
    unsigned lanes;
    enum chain_type type;
    enum chain_operation operation;
    bool accumulate;              /* x = y * a + x, in place of x = x * a + b */
    unsigned extra_scalars;       /* further chains of one lane, for mixed widths */
    unsigned group_items;         /* 0 for the default */
    unsigned madds_per_iteration; /* at least; 0 for the default */
    double least_ns;              /* as in a workload's limits */

    /* For scalar chains that differ in length: each one's length as a digit. NULL for all 1. */
    const char *lengths;
    bool portable;  /* a dot product in plain arithmetic, in place of the compiler's own */
    bool with_root; /* a chain of reciprocal square roots runs beside them, and is not counted */

    /* chains_add() sets these from the device. */
    const char *extension;
    bool unadvertised;
    bool inline_ptx;
};

/* Adds a point that runs the chains alone. Its work is two operations for each multiply-add. */
struct point *chains_add(struct plan *plan, struct point_label label,
                         const struct chain_shape *shape);
void chains_prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload);

/* For kernels that run the chains inside something else. */
void chains_define(struct arena *arena, const struct chain_shape *shape, struct workload *workload);
void chains_configure(struct arena *arena, const struct chain_shape *shape,
                      struct workload *workload);
uint32_t chains_result(const struct chain_shape *shape, uint32_t seed, uint32_t iterations);

#endif
