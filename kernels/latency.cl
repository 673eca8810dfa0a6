/* A pointer chase through `nodes` nodes of NODE_WORDS words. Each node's word number `slot` holds
 * the index of that word in the next node. The host defines SPACE, the table's address space,
 * UNIFORM where the address is to be the same for a whole wave, and WARMS_ITSELF where `before`
 * doesn't run.
 */
#include "cycle.h"

#define CHASE_ARGUMENTS                                                                            \
    PROBE_ARGUMENTS, uint nodes, uint slot, CURSOR_ARGUMENTS, SPACE const uint *restrict table

/* Reads the nodes that precede the cursor, in their order, so that the caches are as an unbroken
 * chase would have left them. No index is ever all ones. */
__kernel void before(CHASE_ARGUMENTS)
{
    const uint first = cursor * LOADS_PER_ITERATION % nodes + nodes - (uint)get_global_size(0);
    const uint node = node_at((first + (uint)get_global_id(0)) % nodes, nodes);
    if (table[node * NODE_WORDS + slot] == ~0u) {
        out[0] = 0;
    }
}

__kernel void probe(CHASE_ARGUMENTS)
{
    const uint item = get_global_id(0), place = cursor * LOADS_PER_ITERATION % nodes;
    uint at = node_at(place, nodes) * NODE_WORDS + slot;
#ifdef WARMS_ITSELF
    /* A whole group goes round the cycle once, and then its first work-item chases. No index has
     * its top bit set, but the compiler can't know that. */
    uint zero = 0;
    for (uint i = item; i < nodes; i += get_global_size(0)) {
        zero |= table[node_at((place + i) % nodes, nodes) * NODE_WORDS + slot] >> 31;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item != 0) {
        out[item] = zero;
        return;
    }
#else
    const uint zero = item;
#endif
#ifndef UNIFORM
    at += zero;
#endif
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_64(at = table[at];)
    }
    out[0] = at + zero;
}
