/* The reference kernel, which is timed all through a run to show when the device slows down. It
 * must keep the arithmetic units full, or another thread on the same core would not slow it. That
 * takes ten chains, and on a CPU vectors and fused steps. Both operands are 1, so each lane counts
 * its steps. */
#if LANES == 8
#define CHAIN float8
#define LANE_NUMBERS (float8)(0, 1, 2, 3, 4, 5, 6, 7)
#define STEP(n) x##n = x##n * factor + step;
#define TOTAL(v) (v.s0 + v.s1 + v.s2 + v.s3 + v.s4 + v.s5 + v.s6 + v.s7)
#define ADD(n) sum += convert_uint8(x##n);
#define SUM uint8
#else
#define CHAIN float
#define LANE_NUMBERS 0
#define STEP(n) x##n = mad(x##n, factor, step);
#define TOTAL(v) v
#define ADD(n) sum += (uint)x##n;
#define SUM uint
#endif

#define EACH_CHAIN(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9)
#define START(n) CHAIN x##n = LANE_NUMBERS + (float)(in[get_global_id(0) % SEEDS] + n * LANES);

__kernel void probe(PROBE_ARGUMENTS, float factor, float step)
{
    SUM sum = (SUM)0;
    EACH_CHAIN(START)
    step += (float)(in[get_global_id(0) % SEEDS] >> 31); /* adds 0, as in chains.h */
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_4(TIMES_4(EACH_CHAIN(STEP)))
    }
    EACH_CHAIN(ADD)
    out[get_global_id(0)] = TOTAL(sum);
}
