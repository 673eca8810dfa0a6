/* The scalar chains of kernels/chains.h, for shaders. That file explains the host's macros and the
 * operands, which are the first three arguments here. */
#ifdef ACCUMULATE
#define OWN_ZERO 0.0
#define DECLARE(lanes, k) float x##k = float(seed + 16 * k), y##k = c - x##k;
#define FIRST_STEP(lanes, k) x##k = y##k * a + x##k;
#define SECOND_STEP(lanes, k) y##k = x##k * b + y##k;
#define ADD_UP(lanes, k) + uint(int(y##k))
#else
/* No input word has its top bit set, but no compiler can know that. So it can't work out the
 * product of two steps' operands once for all pixels. */
#define OWN_ZERO float(word >> 31)
#define DECLARE(lanes, k) float x##k = float(seed + 16 * k);
#define FIRST_STEP(lanes, k) x##k = x##k * a + b;
#define SECOND_STEP(lanes, k) x##k = x##k * a + c;
#define ADD_UP(lanes, k) + uint(int(x##k))
#endif

#ifdef WITH_ROOT
#define ROOT_BEGIN float root = float(seed + 2);
#define ROOT_STEP root = inversesqrt(root);
#define ROOT_TOTAL uint(root + 0.5)
#else
#define ROOT_BEGIN
#define ROOT_STEP
#define ROOT_TOTAL 0u
#endif

/* This needs the item's input in `word`. */
#define OPERAND(n) uintBitsToFloat(arguments[n])
#define OPERANDS float a = OPERAND(0) + OWN_ZERO, b = OPERAND(1), c = OPERAND(2);
#define CHAINS_BEGIN int seed = int(word) & (SEEDS - 1); OPERANDS ROOT_BEGIN CHAINS(DECLARE)
#define CHAINS_ITERATION UNROLL(STEPS(FIRST_STEP) ROOT_STEP STEPS(SECOND_STEP) ROOT_STEP)
#define CHAINS_TOTAL (ROOT_TOTAL CHAINS(ADD_UP))
