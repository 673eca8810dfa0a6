/* A long loop, with a way back to its top after each part of 128 instructions. So one kernel serves
 * every length, and the instructions after the first `parts` are never fetched. The host defines
 * ALL_PARTS(code), which repeats its code, and INTEGER_STEP on a CPU.
 */
#ifdef INTEGER_STEP
/* Only a CPU's integer units can outrun its fetch, and large constants make long instructions. The
 * bit that is set or flipped lies above `mask`, and keeps two additions from being merged. No two
 * chains are alike, since a compiler would then put them into one vector. */
#define VALUE uint
#define EACH_CHAIN(X) X(0) X(1) X(2) X(3)
#define STEPS                                                                                      \
    x0 = (x0 ^ 0x40000000) + INTEGER_STEP;                                                         \
    x1 = (x1 + INTEGER_STEP) ^ 0x40000000;                                                         \
    x2 = (x2 | 0x40000000) + INTEGER_STEP;                                                         \
    x3 = (x3 + INTEGER_STEP) | 0x40000000;
#else
#define VALUE float
#define EACH_CHAIN(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7)
#define STEP(n) x##n = mad(x##n, factor, step);
#define STEPS EACH_CHAIN(STEP)
#endif

#define START(n) VALUE x##n = (VALUE)in[get_global_id(0) * 8 + n];
#define ADD(n) +(uint)x##n
#define PART TIMES_4(TIMES_4(STEPS)) if (--left == 0) { continue; }

__kernel void probe(PROBE_ARGUMENTS, uint parts, uint mask, float factor, float step)
{
    EACH_CHAIN(START)
    for (uint iteration = 0; iteration < iterations; iteration++) {
        uint left = parts;
        ALL_PARTS(PART)
    }
    out[get_global_id(0)] = (0u EACH_CHAIN(ADD)) & mask;
}
