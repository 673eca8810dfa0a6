/* Chains of one function. The host defines FIRST(x) and SECOND(x), which take turns, and what
 * chains.h asks for. The multiply-adds of this probe run chains.cl.
 *
 * Drivers differ in the last digits, so each iteration starts afresh, and adds its result rounded
 * to one part in eight. `zero` ties an iteration to the one before, so that none can be left out.
 */
#include "chains.h"

#define BEGIN(lanes, k)                                                                            \
    const VECTOR_##lanes start##k = START(lanes, k) * 1e-6f + 1.0f;                                \
    VECTOR_##lanes x##k = start##k, total##k = (VECTOR_##lanes)0;
#define RESTART(lanes, k) x##k = x##k * zero + start##k;
#define FIRST_OF(lanes, k) x##k = FIRST(x##k);
#define SECOND_OF(lanes, k) x##k = SECOND(x##k);
#define COUNT(lanes, k) total##k += floor(x##k * scale + 0.5f);
#define ADD_TOTALS(lanes, k) +TOTAL_##lanes(total##k)

__kernel void probe(PROBE_ARGUMENTS, float a, float b, float scale, float zero)
{
    const uint item = get_global_id(0);
    const int seed = in[item & (SEEDS - 1)];
    CHAINS(BEGIN)
    for (uint iteration = 0; iteration < iterations; iteration++) {
        CHAINS(RESTART)
        UNROLL(CHAINS(FIRST_OF) CHAINS(SECOND_OF))
        CHAINS(COUNT)
    }
    out[item] = 0u CHAINS(ADD_TOTALS);
}
