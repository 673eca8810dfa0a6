/* Makes eight reads, does multiply-adds, and goes on to the next reads. The amount of arithmetic
 * arrives at run time, so every point of the sweep runs the same machine code. It is `long_runs`
 * times CHAINS_ITERATION, beside which a loop costs next to nothing, and `pairs` further pairs of
 * steps.
 *
 * Each launch reads the part of the buffer that follows the last launch's, so no cache can help.
 */
#include "chains.h"
#include "stream.h"

#define READ(offset) sum += source[at + offset];

__kernel void probe(PROBE_ARGUMENTS, CHAIN_ARGUMENTS, uint long_runs, uint pairs, uint tiles,
                    CURSOR_ARGUMENTS, __global const ELEMENT *restrict source)
{
    const uint item = get_global_id(0);
    const uint launch = cursor + repeat, items = get_global_size(0);
#ifdef ALONE
    /* On a CPU each work-item has one tile, and takes the place of its lanes in turn. */
    const uint first = ((launch * items + item) & (tiles - 1)) * TILE, advance = 1;
#else
    const uint stream = launch * (items / WIDTH) + item / WIDTH;
    const uint first = (stream * iterations & (tiles - 1)) * TILE + item % WIDTH, advance = TILE;
#endif
    ELEMENT sum = (ELEMENT)0;
    CHAINS_BEGIN(in[item & (SEEDS - 1)])
    for (uint iteration = 0; iteration < iterations; iteration++) {
        const size_t at = first + iteration * advance;
        ACCESSES(READ)
        for (uint run = 0; run < long_runs; run++) {
            CHAINS_ITERATION
        }
        for (uint pair = 0; pair < pairs; pair++) {
            CHAINS_PAIR
        }
    }
    out[item] = ADD_LANES(sum) + CHAINS_TOTAL + (repeat ? out[item] : 0);
}
