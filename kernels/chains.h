/* Independent chains of multiply-adds: the work that the arithmetic probes time.
 *
 * The host defines (see bench/chains.c):
 *   REAL          float or double
 *   MADD(a,b,c)   mad, fma or a * b + c
 *   ACCUMULATE    the operand form, 0 or 1
 *   CHAINS(X)     X(lanes, index) for each chain
 *   UNROLL(code)  the code, as often as one turn holds it
 *
 * The operands a, b and c arrive at run time. With the host's values every intermediate is a
 * small integer, so fused and unfused hardware agree to the bit, and each pair of steps moves
 * each lane by a known amount, so the result counts the steps taken.
 */
#define CHAIN_ARGUMENTS float operand_a, float operand_b, float operand_c

#define VECTOR_1 REAL
#define VECTOR_2 PASTE(REAL, 2)
#define VECTOR_4 PASTE(REAL, 4)
#define VECTOR_8 PASTE(REAL, 8)
#define VECTOR_16 PASTE(REAL, 16)

/* Every lane of every chain starts from its own value, so that no two can be merged. */
#define LANES_1(n) (REAL)(seed + (n))
#define LANES_2(n) LANES_1(n), LANES_1(n + 1)
#define LANES_4(n) LANES_2(n), LANES_2(n + 2)
#define LANES_8(n) LANES_4(n), LANES_4(n + 4)
#define LANES_16(n) LANES_8(n), LANES_8(n + 8)
#define START(lanes, k) (VECTOR_##lanes)(LANES_##lanes(16 * k))

#define TOTAL_1(v) (uint)(int)(v)
#define TOTAL_2(v) TOTAL_1(v.x) + TOTAL_1(v.y)
#define TOTAL_4(v) TOTAL_2(v.lo) + TOTAL_2(v.hi)
#define TOTAL_8(v) TOTAL_4(v.lo) + TOTAL_4(v.hi)
#define TOTAL_16(v) TOTAL_8(v.lo) + TOTAL_8(v.hi)

#if ACCUMULATE
/* The result replaces the addend: the only form that RDNA 3 dual-issues. The two halves feed
 * each other, or the product would be constant and could leave the loop. */
#define DECLARE(lanes, k) VECTOR_##lanes x##k = START(lanes, k), y##k = (VECTOR_##lanes)c - x##k;
#define FIRST_STEP(lanes, k) x##k = MADD(y##k, (VECTOR_##lanes)a, x##k);
#define SECOND_STEP(lanes, k) y##k = MADD(x##k, (VECTOR_##lanes)b, y##k);
#define ADD_UP(lanes, k) +TOTAL_##lanes(y##k)
#else
/* The result replaces a factor: one register for each lane. */
#define DECLARE(lanes, k) VECTOR_##lanes x##k = START(lanes, k);
#define FIRST_STEP(lanes, k) x##k = MADD(x##k, (VECTOR_##lanes)a, (VECTOR_##lanes)b);
#define SECOND_STEP(lanes, k) x##k = MADD(x##k, (VECTOR_##lanes)a, (VECTOR_##lanes)c);
#define ADD_UP(lanes, k) +TOTAL_##lanes(x##k)
#endif

#define CHAINS_BEGIN(first_value)                                                                  \
    const int seed = (int)(first_value);                                                           \
    const REAL a = operand_a, b = operand_b, c = operand_c;                                        \
    CHAINS(DECLARE)
#define CHAINS_TURN UNROLL(CHAINS(FIRST_STEP) CHAINS(SECOND_STEP))
#define CHAINS_TOTAL (0u CHAINS(ADD_UP))

/* The body of a kernel that runs the chains and nothing else. */
#define CHAINS_ALONE                                                                               \
    const uint item = get_global_id(0);                                                            \
    CHAINS_BEGIN(in[item & (SEEDS - 1)])                                                           \
    for (uint turn = 0; turn < turns; turn++) {                                                    \
        CHAINS_TURN                                                                                \
    }                                                                                              \
    out[item] = CHAINS_TOTAL;
