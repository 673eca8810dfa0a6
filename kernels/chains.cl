/* The chains and nothing else: the kernel of fp64, and of much of vliw, wavefront and peak. */
#include "chains.h"

#ifdef DOT_PRODUCT
#define SIGNED_BYTE(word, n) ((int)((word) << (24 - 8 * n)) >> 24)
#define BYTE_PRODUCT(n) SIGNED_BYTE(x, n) * SIGNED_BYTE(y, n)

#include "nvidia.h"

/* Adds the products of the four signed bytes of x and y to the sum. */
uint dot_product(uint x, uint y, uint sum)
{
#if defined(PORTABLE)
    /* Vectors of bytes would be shorter, but they abort LLVM's compiler for TeraScale. */
    return sum + BYTE_PRODUCT(0) + BYTE_PRODUCT(1) + BYTE_PRODUCT(2) + BYTE_PRODUCT(3);
#elif defined(__AMDGCN__) && HAS_BUILTIN(__builtin_amdgcn_sudot4)
    return __builtin_amdgcn_sudot4(true, x, true, y, sum, false);
#elif defined(__AMDGCN__) && HAS_BUILTIN(__builtin_amdgcn_sdot4)
    return __builtin_amdgcn_sdot4(x, y, sum, false);
#elif defined(INLINE_PTX) && !LACKS_PTX
    __asm__("dp4a.s32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(x), "r"(y));
    return sum;
#elif defined(__opencl_c_integer_dot_product_input_4x8bit_packed)
    return sum + dot_4x8packed_ss_int(x, y);
#else
#error this compiler offers no dot product
#endif
}
#endif

__kernel void probe(PROBE_ARGUMENTS, CHAIN_ARGUMENTS)
{
    const uint item = get_global_id(0);
#ifdef UNSEEN_NUMBER
    /* Never true. It puts a new number in the machine code, which no driver's cache can hold. */
    if (iterations == UNSEEN_NUMBER) {
        return;
    }
#endif
    CHAINS_BEGIN(in[item & (SEEDS - 1)])
    for (uint iteration = 0; iteration < iterations; iteration++) {
        CHAINS_ITERATION
    }
    out[item] = CHAINS_TOTAL;
}
