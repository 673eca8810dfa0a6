/* The host's side of kernels/latency.cl.
 *
 * A cache's step is sharp only if the chase comes to each line just once on its way round. If it
 * takes the two halves of a line at unrelated times, a set that is far too large still hits often.
 * Nor may it leave lines out, or a cache can seem twice as large as it is. So nodes of 64 bytes
 * come in pairs. The chase takes the first node of each pair in a random order, and then the second
 * nodes in the same order. To a cache with lines of 64 bytes, that is one lap through all of them.
 * To one with lines of 128, it is two laps through nodes of 128 bytes. Each level thus meets nodes
 * of its own line size, even where the levels differ.
 */
#ifndef WAVEPROBE_WORK_CHASE_H
#define WAVEPROBE_WORK_CHASE_H

#include "probe/workload.h"

/* Each word of a node serves another cycle, so sixteen working sets share one table. */
#define CHASE_NODE_WORDS 16
#define CHASE_NODE_BYTES (CHASE_NODE_WORDS * sizeof(uint32_t))

struct chase_set {
    uint32_t pairs; /* of nodes; 0 for no set */

    /* From one pair to the next, in pairs; 1 for a set without gaps. A set under 1 KiB has 0, and
     * single nodes in place of pairs. */
    uint32_t spacing;
};

struct chase_table {
    const char *name;
    struct chase_set sets[CHASE_NODE_WORDS];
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

/* The largest prime up to `most`. With a prime count, where a chase ends depends on how long it
 * ran. */
uint32_t chase_prime_count(uint32_t most);

/* A set that lies within that many bytes. */
struct chase_set chase_set_in(size_t span_bytes, uint32_t spacing);

/* The node at a place in a cycle, as kernels/cycle.h gives it, and what that file needs defined. */
uint32_t chase_node_at(uint32_t place, uint32_t nodes);
void chase_define_cycle(struct arena *arena, struct workload *workload);

void chase_prepare(struct arena *arena, const void *params, struct rng *rng,
                   struct workload *workload);

#endif
