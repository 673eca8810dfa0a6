/* The host's side of kernels/latency.cl. */
#ifndef WAVEPROBE_WORK_CHASE_H
#define WAVEPROBE_WORK_CHASE_H

#include "probe/workload.h"

/* A node is one cache line, or half of one. Each of its words serves another cycle, so sixteen
 * working sets share one table. */
#define CHASE_NODE_WORDS 16
#define CHASE_NODE_BYTES (CHASE_NODE_WORDS * sizeof(uint32_t))

struct chase_table {
    const char *name;
    uint32_t nodes[CHASE_NODE_WORDS]; /* in each cycle, the largest first; 0 for none */
};

enum chase_path {
    CHASE_GLOBAL,
    CHASE_UNIFORM,
    CHASE_CONSTANT,
};

struct chase_params {
    const struct chase_table *table;
    unsigned slot;
    enum chase_path path;
    size_t cache_bytes; /* no cache is larger, so no more of the set is warmed */
    bool on_gpu;
    bool wakes_memory; /* the whole device reads hard before each launch, to raise the memory's
                          clock */
};

/* A prime count, so that where the chase ends depends on how long it ran. */
uint32_t chase_nodes_in(size_t size_bytes);

/* The node at a place in a cycle, as kernels/cycle.h gives it, and what that file needs defined. */
uint32_t chase_node_at(uint32_t place, uint32_t nodes);
void chase_define_cycle(struct arena *arena, struct workload *workload);

void chase_prepare(struct arena *arena, const void *params, struct rng *rng,
                   struct workload *workload);

#endif
