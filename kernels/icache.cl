/* A long loop, with a way back to its top after each part of 128 instructions. So one kernel serves
 * every length, and the instructions after the first `parts` are never fetched. The host defines
 * SECOND_BLOCK to have 128 parts and not 64, and INTEGER_STEP on a CPU.
 */
#ifdef INTEGER_STEP
/* Only a CPU's integer units can outrun its fetch, and large constants make long instructions. The
 * bit that is set or flipped lies above `mask`, and keeps two additions from being merged. No two
 * chains are alike, since a compiler would then put them into one vector. */
#define START uint x0 = seeds[0], x1 = seeds[1], x2 = seeds[2], x3 = seeds[3];
#define TOTAL (x0 + x1 + x2 + x3)
#define STEPS                                                                                      \
    x0 = (x0 ^ 0x40000000) + INTEGER_STEP;                                                         \
    x1 = (x1 + INTEGER_STEP) ^ 0x40000000;                                                         \
    x2 = (x2 | 0x40000000) + INTEGER_STEP;                                                         \
    x3 = (x3 + INTEGER_STEP) | 0x40000000;
#else
/* A GPU's compiler makes eight instructions of a step, and far sooner than from eight scalars. */
#define START                                                                                      \
    float8 x = convert_float8(vload8(0, seeds));                                                   \
    step += (float)(seeds[0] >> 8); /* adds 0, and puts it in a vector register on a Radeon */
#define TOTAL                                                                                      \
    ((uint)x.s0 + (uint)x.s1 + (uint)x.s2 + (uint)x.s3 + (uint)x.s4 + (uint)x.s5 + (uint)x.s6 +    \
     (uint)x.s7)
#define STEPS x = mad(x, (float8)factor, (float8)step);
#endif

#define PART                                                                                       \
    TIMES_4(TIMES_4(STEPS)) if (--left == 0)                                                       \
    {                                                                                              \
        break;                                                                                     \
    }

/* A compiler may nest each part inside the test before it, and llvmpipe ignores tests that lie more
 * than 80 deep. So the parts come in blocks of 64. `left` starts as `count`. If a compiler knew
 * that, it would keep a register for every test. */
#define BLOCK(count)                                                                               \
    do {                                                                                           \
        uint left = (count) | (iteration & ~mask);                                                 \
        TIMES_64(PART)                                                                             \
    } while (0)

__kernel void probe(PROBE_ARGUMENTS, uint parts, uint mask, float factor, float step)
{
    __global const uint *seeds = in + get_global_id(0) * 8;
    START
    for (uint iteration = 0; iteration < iterations; iteration++) {
        BLOCK(parts);
#ifdef SECOND_BLOCK
        if (parts > 64) {
            BLOCK(parts - 64);
        }
#endif
    }
    out[get_global_id(0)] = TOTAL & mask;
}
