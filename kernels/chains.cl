/* The chains and nothing else: the kernel of fp64, and of much of vliw, wavefront and peak. */
#include "chains.h"

#ifdef DOT_PRODUCT
/* Adds the products of the four signed bytes of x and y to the sum, in one instruction if any. */
uint dot_product(uint x, uint y, uint sum)
{
#if defined(__AMDGCN__) && (defined(__GFX11__) || defined(__GFX12__))
    return __builtin_amdgcn_sudot4(true, x, true, y, sum, false);
#elif defined(__AMDGCN__) && HAS_BUILTIN(__builtin_amdgcn_sdot4)
    return __builtin_amdgcn_sdot4(x, y, sum, false);
#elif defined(INLINE_PTX) && !defined(__AMDGCN__) && !defined(__R600__)
    __asm__("dp4a.s32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(x), "r"(y));
    return sum;
#elif defined(__opencl_c_integer_dot_product_input_4x8bit_packed)
    return sum + dot_4x8packed_ss_int(x, y);
#else
    const int4 products = convert_int4(as_char4(x)) * convert_int4(as_char4(y));
    return sum + products.x + products.y + products.z + products.w;
#endif
}
#endif

__kernel void probe(PROBE_ARGUMENTS, CHAIN_ARGUMENTS)
{
    const uint item = get_global_id(0);
    CHAINS_BEGIN(in[item & (SEEDS - 1)])
    for (uint turn = 0; turn < turns; turn++) {
        CHAINS_TURN
    }
    out[item] = CHAINS_TOTAL;
}
