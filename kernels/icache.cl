/* A long loop, with a way back to its top after each part of 128 instructions. So one kernel serves
 * every length, and the instructions after the first `parts` are never fetched. The host defines
 * ALL_PARTS(code), which repeats its code, and INTEGER_STEP on a CPU.
 */
#ifdef INTEGER_STEP
/* Only a CPU's integer units can outrun its fetch, and large constants make long instructions. The
 * bit that is set or flipped lies above `mask`, and keeps two additions from being merged. No two
 * chains are alike, since a compiler would then put them into one vector. */
#define EACH_CHAIN(X) X(0, uint, ^) X(1, uint, |) X(2, ulong, ^) X(3, ulong, |)
#define STEP(n, type, operator) x##n = (x##n operator 0x40000000) + INTEGER_STEP;
#else
#define EACH_CHAIN(X) X(0, float, +) X(1, float, +) X(2, float, +) X(3, float, +) X(4, float, +) X(5, float, +) X(6, float, +) X(7, float, +)
#define STEP(n, type, operator) x##n = mad(x##n, factor, step);
#endif

#define START(n, type, operator) type x##n = (type)in[get_global_id(0) * 8 + n];
#define ADD(n, type, operator) + (uint)x##n
#define PART TIMES_4(TIMES_4(EACH_CHAIN(STEP))) if (--left == 0) { continue; }

__kernel void probe(PROBE_ARGUMENTS, uint parts, uint mask, float factor, float step)
{
    EACH_CHAIN(START)
    for (uint iteration = 0; iteration < iterations; iteration++) {
        uint left = parts;
        ALL_PARTS(PART)
    }
    out[get_global_id(0)] = (0u EACH_CHAIN(ADD)) & mask;
}
