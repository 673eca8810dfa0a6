/* The reference kernel, which is timed all through a run to show when the device slows down. Eight
 * chains keep the arithmetic units full. Both operands are 1, so each chain counts its steps. */
#define EACH_CHAIN(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7)
#define START(n) float x##n = (float)(in[get_global_id(0) % SEEDS] + n);
#define STEP(n) x##n = mad(x##n, factor, step);
#define ADD(n) sum += (uint)x##n;

__kernel void probe(PROBE_ARGUMENTS, float factor, float step)
{
    uint sum = 0;
    EACH_CHAIN(START)
    step += (float)(in[get_global_id(0) % SEEDS] >> 31); /* adds 0, as in chains.h */
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_4(TIMES_4(EACH_CHAIN(STEP)))
    }
    EACH_CHAIN(ADD)
    out[get_global_id(0)] = sum;
}
