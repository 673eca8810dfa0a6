/* One chain of operations, each of which needs the result of the one before. The host defines
 * ALL_RUNS(code), which repeats each run of 128. It also defines REAL and MADD(a, b, c), or
 * OPERATOR, or neither for reciprocal square roots. Every value starts from a work-item's own
 * input, so a Radeon can't move the chain to its scalar unit.
 */
#include "nvidia.h"

/* From Volta on, NVIDIA's assembler gives every second addition to the multiplier's pipe, and a
 * change of pipe costs a cycle. Only the adder takes three terms, and it is no slower with them. */
#if defined(THREE_TERMS) && !LACKS_PTX
#define STEP(to, from) to = to + from + zero
#else
#define STEP(to, from) to = to OPERATOR from
#endif

__kernel void probe(PROBE_ARGUMENTS, float one)
{
    const uint item = get_global_id(0);
#if defined(ACCUMULATE)
    /* GCN has a 4-byte instruction for this form. A lone wave of 8-byte ones waits for their
     * alignment on GCN 1 and 2. Each pair of steps moves both values on by 2, and turns their
     * signs.
     */
    const REAL a = 2 * one, b = -2 * one;
    REAL x = (REAL)in[item], y = one - x;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        ALL_RUNS(TIMES_64(x = MADD(y, a, x); y = MADD(x, b, y);))
    }
    out[item] = (uint)(int)y;

#elif defined(REAL)
    const REAL factor = (REAL)one, step = (REAL)in[item + 1];
    REAL x = (REAL)in[item];
    for (uint iteration = 0; iteration < iterations; iteration++) {
        ALL_RUNS(TIMES_2(TIMES_64(x = MADD(x, factor, step);)))
    }
    out[item] = (uint)x;

#elif defined(OPERATOR)
    /* Each result is used twice, so no compiler can merge two operations into one. */
    uint x = in[item], y = in[item + 1];
    const uint zero = as_uint(one) & 1;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        ALL_RUNS(TIMES_64(STEP(x, y); STEP(y, x);))
    }
    out[item] = x;

#else
    /* The roots lead back to 1, give or take a driver's last digits, and the output counts that. */
    const float start = (float)in[item] + 2.0f;
    float x = one;
    uint count = 0;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        x += start;
        ALL_RUNS(TIMES_2(TIMES_64(TAKE_ROOT(x))))
        count += (uint)(x + 0.5f);
    }
    out[item] = count;
#endif
}
