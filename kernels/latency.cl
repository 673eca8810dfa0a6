/* A pointer chase through `pairs` pairs of nodes, of which every `spacing`-th pair in the table is
 * used; with a `spacing` of 0 they are single nodes. A node has NODE_WORDS words, and its word
 * number `slot` holds the index of that word in the next node. bench/work/chase.h explains the
 * order. The host defines SPACE, the table's address space, UNIFORM where the address is to be the
 * same for a whole wave, and WARMS_ITSELF where `before` doesn't run.
 */
#include "cycle.h"

#define CHASE_ARGUMENTS                                                                            \
    PROBE_ARGUMENTS, uint pairs, uint spacing, uint slot, CURSOR_ARGUMENTS,                        \
        SPACE const uint *restrict table

uint word_at(uint place, uint pairs, uint spacing, uint slot)
{
    const uint pair = node_at(place % pairs, pairs);
    return (spacing ? 2 * spacing * pair + place / pairs % 2 : pair) * NODE_WORDS + slot;
}
#define WORD_AT(place) word_at(place, pairs, spacing, slot)

/* Reads the nodes that precede the cursor, in their order, so that the caches are as an unbroken
 * chase would have left them. No index is ever all ones. */
__kernel void before(CHASE_ARGUMENTS)
{
    const uint nodes = 2 * pairs;
    const uint first = cursor * LOADS_PER_ITERATION % nodes + nodes - (uint)get_global_size(0);
    if (table[WORD_AT(first + (uint)get_global_id(0))] == ~0u) {
        out[0] = 0;
    }
}

__kernel void probe(CHASE_ARGUMENTS)
{
    const uint nodes = 2 * pairs;
    const uint item = get_global_id(0), place = cursor * LOADS_PER_ITERATION % nodes;
    uint at = WORD_AT(place);
#ifdef WARMS_ITSELF
    /* A whole group goes round the cycle once, and then its first work-item chases. No index has
     * its top bit set, but the compiler can't know that. */
    uint zero = 0;
    for (uint i = item; i < nodes; i += get_global_size(0)) {
        zero |= table[WORD_AT(place + i)] >> 31;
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
