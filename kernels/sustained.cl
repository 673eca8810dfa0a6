/* Multiply-adds of random numbers, which switch far more wires than small constants do.
 *
 * A work-item's eight factors add up to 1, so a round of them adds v to u. Each round then turns v
 * into 1 - v. So two rounds add exactly 1, while every operand keeps changing.
 */
#define EACH_CHAIN(X, f) X(0, f) X(1, f) X(2, f) X(3, f) X(4, f) X(5, f) X(6, f) X(7, f)
#define DECLARE(k, unused) float u##k = k, v##k = given[8 + k];
#define MULTIPLY(k, factor) u##k = mad(v##k, factor, u##k);
#define FLIP(k, unused) v##k = mad(v##k, minus_one, one);
#define ADD_UP(k, unused) +(uint)u##k
#define FOUR(f)                                                                                    \
    EACH_CHAIN(MULTIPLY, f.x)                                                                      \
    EACH_CHAIN(MULTIPLY, f.y) EACH_CHAIN(MULTIPLY, f.z) EACH_CHAIN(MULTIPLY, f.w)
#define ROUND FOUR(low) FOUR(high) EACH_CHAIN(FLIP, 0)

__kernel void probe(PROBE_ARGUMENTS, float minus_one, float one)
{
    __global const float *given =
        (__global const float *)in + 16 * (get_global_id(0) & (SEEDS - 1));
    const float4 low = vload4(0, given), high = vload4(1, given);
    EACH_CHAIN(DECLARE, 0)
    /* A small whole number's last bit is 0. Mesa's compiler for GCN fuses no multiply-add that has
     * two scalar registers. */
    one += (float)(as_uint(given[8]) & 1);
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_4(ROUND)
    }
    out[get_global_id(0)] = 0u EACH_CHAIN(ADD_UP, 0);
}
