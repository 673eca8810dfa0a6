/* A pointer chase through `nodes` nodes that lie `stride` words apart, each moved on by up to
 * `scatter` words. Unless `second` is 0, each
 * node has two links, which lie that many words apart and are loaded in turn. The host defines
 * WARMS_ITSELF on a GPU, where one work-item would be slow to fill the caches.
 */
#include "cycle.h"

#define LAYOUT_ARGUMENTS PROBE_ARGUMENTS, uint nodes, uint stride, uint scatter, uint second

/* The multiplier is 2^32 over the golden ratio, which spreads the nodes evenly over a cache's sets.
 */
uint word_at(uint place, uint nodes, uint stride, uint scatter)
{
    const uint node = node_at(place, nodes);
    return node * stride + mul_hi(node * 0x9e3779b9u, scatter);
}
#define WORD_AT(place) word_at(place, nodes, stride, scatter)

/* All points share the table, so each lays its links before it is timed. */
__kernel void before(LAYOUT_ARGUMENTS, __global uint *table)
{
    const uint place = get_global_id(0);
    if (place < nodes) {
        const uint at = WORD_AT(place);
        if (second) {
            table[at] = at + second;
        }
        table[at + second] = WORD_AT((place + 1) % nodes);
    }
}

__kernel void probe(LAYOUT_ARGUMENTS, __global const uint *restrict table)
{
    const uint item = get_global_id(0);
    uint zero = item;
#ifdef WARMS_ITSELF
    /* No index has its top bit set, but the compiler can't know that. */
    zero = 0;
    for (uint place = item; place < nodes; place += get_global_size(0)) {
        const uint first = WORD_AT(place);
        zero |= (table[first] | table[first + second]) >> 31;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item != 0) {
        out[item] = zero;
        return;
    }
#endif
    uint at = WORD_AT(0) + zero;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_64(at = table[at];)
    }
    out[0] = at;
}
