/* A costly path that each work-item takes or skips, as its input word says.
 *
 * An iteration has two phases. A column that is heavy in one is light in the other, so every wave
 * has work to do, and hardware that ties waves to schedulers keeps all of them busy. A uniform wave
 * pays for one pass in each iteration, and a mixed wave for two.
 *
 * The heavy path is a loop whose length arrives at run time: it cannot be predicated, and drivers
 * that mask every `if` still leave a loop that no lane wants.
 *
 * The host defines (see bench/work/divergence.c):
 *   PIXELS     the length of the input table
 *   PATH_BIT   the input's bit for "heavy in the first phase"; the next is for the second
 *   BRANCHING  0 leaves the branch out, and runs the heavy path in both phases
 */
#include "chains.h"

__kernel void probe(PROBE_ARGUMENTS, CHAIN_ARGUMENTS, uint heavy_iterations)
{
    const uint item = get_global_id(0);
    const uint pixel = in[item % PIXELS];
    uint skipped = 0;
    CHAINS_BEGIN(pixel)
    for (uint phase = 0; phase < 2 * iterations; phase++) {
        if (!BRANCHING || ((pixel >> (PATH_BIT + (phase & 1))) & 1)) {
            for (uint iteration = 0; iteration < heavy_iterations; iteration++) {
                CHAINS_ITERATION
            }
        } else {
            skipped += phase + 1;
        }
    }
    out[item] = CHAINS_TOTAL + skipped;
}
