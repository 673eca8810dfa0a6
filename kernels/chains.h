/* Independent chains of multiply-adds: the work that the arithmetic probes time.
 *
 * The host defines (see bench/work/chains.c):
 *   REAL          the type of a lane
 *   MADD(a,b,c)   mad, fma, a * b + c or the like
 *   CHAINS(X)     X(lanes, index) for each chain
 *   STEPS(X)      the same, with a longer chain named more than once
 *   UNROLL(code)  the code, as often as one iteration holds it
 *   SEEDS         a power of two, above every starting value
 *   KNOWN_BITS    the bits of a lane that the host can predict
 * and any of the switches that are tested below.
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

#ifdef WIDE_WORDS
/* The upper half must matter, or it would not be computed. */
#define TOTAL_1(v) ((uint)(v) + ((v) != (int)(v)))
#else
#define TOTAL_1(v) ((uint)(int)(v)&KNOWN_BITS)
#endif
#define TOTAL_2(v) TOTAL_1(v.x) + TOTAL_1(v.y)
#define TOTAL_4(v) TOTAL_2(v.lo) + TOTAL_2(v.hi)
#define TOTAL_8(v) TOTAL_4(v.lo) + TOTAL_4(v.hi)
#define TOTAL_16(v) TOTAL_8(v.lo) + TOTAL_8(v.hi)

#ifdef ACCUMULATE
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

#ifdef WITH_ROOT
#include "nvidia.h"
/* Within one iteration the root comes to 1. */
#define ROOT_BEGIN float root = seed + 2;
#define ROOT_STEP TAKE_ROOT(root)
#define ROOT_TOTAL (uint)(root + 0.5f)
#else
#define ROOT_BEGIN
#define ROOT_STEP
#define ROOT_TOTAL 0u
#endif

/* No input word has its top bit set, but no compiler can know that. */
#define UNKNOWN_ZERO (float)(word >> 31)

#if defined(HALF_PAIRS)
/* The second FP16 pipe of an A100 or an H100 takes no operand whose two halves are one value. */
#define OPERAND(name)                                                                              \
    const half2 name = (half2)((half)operand_##name, (half)(operand_##name + UNKNOWN_ZERO));
#define OPERANDS OPERAND(a) OPERAND(b) OPERAND(c)
#elif defined(ACCUMULATE)
#define OPERANDS const REAL a = (REAL)operand_a, b = (REAL)operand_b, c = (REAL)operand_c;
#else
/* An instruction of GCN reads at most one scalar register. With two such operands, Mesa's compiler
 * leaves the multiplication and the addition apart. So `a` is each work-item's own. */
#define OPERANDS                                                                                   \
    const REAL a = (REAL)(operand_a + UNKNOWN_ZERO), b = (REAL)operand_b, c = (REAL)operand_c;
#endif

#define CHAINS_BEGIN(input)                                                                        \
    const uint word = (input);                                                                     \
    const int seed = (int)(word & (SEEDS - 1));                                                    \
    OPERANDS ROOT_BEGIN CHAINS(DECLARE)
#define CHAINS_PAIR STEPS(FIRST_STEP) ROOT_STEP STEPS(SECOND_STEP) ROOT_STEP

#ifdef SLOW_GROWTH
/* A half has few digits, so all but one pair of an iteration leave it where it was. */
#define CHAINS_ITERATION UNROLL(STEPS(FIRST_STEP) STEPS(FIRST_STEP)) CHAINS_PAIR
#else
#define CHAINS_ITERATION UNROLL(CHAINS_PAIR)
#endif
#define CHAINS_TOTAL (ROOT_TOTAL CHAINS(ADD_UP))
