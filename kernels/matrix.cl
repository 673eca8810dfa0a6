/* Matrix multiply-adds through a vendor's instruction. The host defines which one, and HALVES
 * where the factors are FP16 in place of INT8.
 *
 * Every word of A is `word_a` and every word of B is `word_b`. Whatever the layout in registers,
 * each element of the product is then the two words' dot product, times the words in a row.
 */
#include "nvidia.h"
#include "radeon.h"

#if defined(WMMA_GFX11) && (!IS_RDNA_3 || IS_WAVE64)
#error this instruction is for RDNA 3 in wave32
#elif defined(WMMA_GFX12) && (!IS_RDNA_4 || IS_WAVE64)
#error this instruction is for RDNA 4 in wave32
#elif (defined(MMA_SM75) || defined(MMA_SM80)) && LACKS_PTX
#error this instruction is for NVIDIA cards
#endif

#ifdef HALVES
#define SUMS float
#else
#define SUMS int
#endif

#if defined(WMMA_GFX11) || defined(WMMA_GFX12)
#define ACCUMULATOR PASTE(SUMS, 8)
#define TOTAL(c) TOTAL_4(c.lo) + TOTAL_4(c.hi)

#ifdef HALVES
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

#if defined(WMMA_GFX11) && defined(HALVES)
#define MULTIPLY(c)                                                                                \
    c = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(as_half16((uint8)a), as_half16((uint8)b), c);
#elif defined(WMMA_GFX11)
#define MULTIPLY(c)                                                                                \
    c = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(true, (int4)a, true, (int4)b, c, false);
#elif defined(HALVES)
#define MULTIPLY(c)                                                                                \
    c = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(as_half8((uint4)a), as_half8((uint4)b), c);
#else
#define MULTIPLY(c)                                                                                \
    c = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(true, (int2)a, true, (int2)b, c, false);
#endif

#else
#define ACCUMULATOR PASTE(SUMS, 4)
#define TOTAL(c) TOTAL_4(c)

/* clang-format off */
#if defined(MMA_SM80) && defined(HALVES)
#define MMA "m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%4,%4,%4}, {%5,%5}, {%0,%1,%2,%3};"
#elif defined(MMA_SM80)
#define MMA "m16n8k32.row.col.s32.s8.s8.s32 {%0,%1,%2,%3}, {%4,%4,%4,%4}, {%5,%5}, {%0,%1,%2,%3};"
#elif defined(HALVES)
#define MMA "m16n8k8.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%4}, {%5}, {%0,%1,%2,%3};"
#else
/* Turing's integer instruction fills half an accumulator. */
#define MMA "m8n8k16.row.col.s32.s8.s8.s32 {%0,%1}, {%4}, {%5}, {%0,%1};\n" \
            "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%2,%3}, {%4}, {%5}, {%2,%3};"
#endif
/* clang-format on */

#ifdef HALVES
#define SUM "+f"
#else
#define SUM "+r"
#endif
#define MULTIPLY(c)                                                                                \
    {                                                                                              \
        SUMS x = c.x, y = c.y, z = c.z, w = c.w;                                                   \
        __asm__ volatile("mma.sync.aligned." MMA                                                   \
                         : SUM(x), SUM(y), SUM(z), SUM(w)                                          \
                         : "r"(a), "r"(b));                                                        \
        c = (ACCUMULATOR)(x, y, z, w);                                                             \
    }
#endif

#define TOTAL_4(v) (uint)(v).x + (uint)(v).y + (uint)(v).z + (uint)(v).w

/* TIMES_2 can't take code that holds commas. */
#define STEP MULTIPLY(c0) MULTIPLY(c1) MULTIPLY(c2) MULTIPLY(c3)
#define EIGHT_STEPS STEP STEP STEP STEP STEP STEP STEP STEP

__kernel void probe(PROBE_ARGUMENTS, uint word_a, uint word_b)
{
    const uint item = get_global_id(0);
    const uint a = word_a, b = word_b;
    const SUMS seed = in[item & (SEEDS - 1)];
    ACCUMULATOR c0 = (ACCUMULATOR)seed, c1 = c0 + 1, c2 = c0 + 2, c3 = c0 + 3;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        EIGHT_STEPS EIGHT_STEPS EIGHT_STEPS EIGHT_STEPS
    }
    out[item] = TOTAL(c0) + TOTAL(c1) + TOTAL(c2) + TOTAL(c3);
}
