/* Matrix multiply-adds through a vendor's instruction. The host defines which one, and the type of
 * the factors: INT8, FP16, BF16 or FP8.
 *
 * Every word of A is `word_a` and every word of B is `word_b`. Whatever the layout in registers,
 * each element of the product is then the two words' dot product, times the words in a row.
 */
#include "nvidia.h"
#include "radeon.h"

#ifdef INT8
#define SUMS int
#else
#define SUMS float
#endif

/* A factor that fills that many registers, as the type that a builtin takes. */
#define WORDS_1(type, word) as_##type(word)
#define WORDS_2(type, word) as_##type((uint2)word)
#define WORDS_4(type, word) as_##type((uint4)word)
#define WORDS_8(type, word) as_##type((uint8)word)

/* The last three arguments leave out the broadcasts between lanes. */
#define MFMA(name, words, type, c)                                                                 \
    c = __builtin_amdgcn_mfma_##name(words(type, a), words(type, b), c, 0, 0, 0);

#define WMMA(name, words, type, c)                                                                 \
    c = __builtin_amdgcn_wmma_##name(words(type, a), words(type, b), c);

/* clang-format off */
#if defined(WMMA_GFX11) && IS_RDNA_3 && !IS_WAVE64
#if defined(INT8)
#define MULTIPLY(c) \
    c = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(true, (int4)a, true, (int4)b, c, false);
#elif defined(FP16)
#define MULTIPLY(c) WMMA(f32_16x16x16_f16_w32, WORDS_8, half16, c)
#elif defined(BF16)
#define MULTIPLY(c) WMMA(f32_16x16x16_bf16_w32, WORDS_8, short16, c)
#endif

#elif defined(WMMA_GFX12) && IS_RDNA_4 && !IS_WAVE64
#if defined(INT8)
#define MULTIPLY(c) \
    c = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(true, (int2)a, true, (int2)b, c, false);
#elif defined(FP16)
#define MULTIPLY(c) WMMA(f32_16x16x16_f16_w32_gfx12, WORDS_4, half8, c)
#elif defined(BF16)
#define MULTIPLY(c) WMMA(f32_16x16x16_bf16_w32_gfx12, WORDS_4, short8, c)
#elif defined(FP8)
#define MULTIPLY(c) WMMA(f32_16x16x16_fp8_fp8_w32_gfx12, WORDS_2, int2, c)
#endif

#elif (defined(MFMA_GFX908) && IS_CDNA_1) || (defined(MFMA_GFX90A) && IS_CDNA_2)
#if defined(INT8)
#define MULTIPLY(c) MFMA(i32_16x16x16i8, WORDS_1, int, c)
#elif defined(FP16)
#define MULTIPLY(c) MFMA(f32_16x16x16f16, WORDS_2, half4, c)
#elif defined(BF16) && IS_CDNA_1
#define MULTIPLY(c) MFMA(f32_16x16x8bf16, WORDS_1, short2, c)
#elif defined(BF16)
#define MULTIPLY(c) MFMA(f32_16x16x16bf16_1k, WORDS_2, short4, c)
#endif

#elif defined(MFMA_GFX942) && IS_CDNA_3
#if defined(INT8)
#define MULTIPLY(c) MFMA(i32_16x16x32_i8, WORDS_2, long, c)
#elif defined(FP16)
#define MULTIPLY(c) MFMA(f32_16x16x16f16, WORDS_2, half4, c)
#elif defined(BF16)
#define MULTIPLY(c) MFMA(f32_16x16x16bf16_1k, WORDS_2, short4, c)
#elif defined(FP8)
#define MULTIPLY(c) MFMA(f32_16x16x32_fp8_fp8, WORDS_2, long, c)
#endif

#elif defined(MFMA_GFX950) && IS_CDNA_4
#if defined(INT8)
#define MULTIPLY(c) MFMA(i32_16x16x64_i8, WORDS_4, int4, c)
#elif defined(FP16)
#define MULTIPLY(c) MFMA(f32_16x16x32_f16, WORDS_4, half8, c)
#elif defined(BF16)
typedef __bf16 bfloat8 __attribute__((ext_vector_type(8)));
#define as_bfloat8(words) __builtin_astype(words, bfloat8)
#define MULTIPLY(c) MFMA(f32_16x16x32_bf16, WORDS_4, bfloat8, c)
#elif defined(FP8)
/* The first two zeros choose E4M3. With the others, the compiler emits the form with no scales. */
#define MULTIPLY(c) \
    c = __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4((int8)a, (int8)b, c, 0, 0, 0, 0, 0, 0);
#endif

#elif defined(MMA_SM75) && !LACKS_PTX
#if defined(INT8)
/* Turing's integer instruction fills half an accumulator. */
#define MMA "m8n8k16.row.col.s32.s8.s8.s32 {%0,%1}, {%4}, {%5}, {%0,%1};\n" \
            "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%2,%3}, {%4}, {%5}, {%2,%3};"
#elif defined(FP16)
#define MMA "m16n8k8.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%4}, {%5}, {%0,%1,%2,%3};"
#endif

#elif (defined(MMA_SM80) || defined(MMA_SM89)) && !LACKS_PTX
#define OPERANDS " {%0,%1,%2,%3}, {%4,%4,%4,%4}, {%5,%5}, {%0,%1,%2,%3};"
#if defined(INT8)
#define MMA "m16n8k32.row.col.s32.s8.s8.s32" OPERANDS
#elif defined(FP16)
#define MMA "m16n8k16.row.col.f32.f16.f16.f32" OPERANDS
#elif defined(BF16)
#define MMA "m16n8k16.row.col.f32.bf16.bf16.f32" OPERANDS
#elif defined(FP8)
#define MMA "m16n8k32.row.col.f32.e4m3.e4m3.f32" OPERANDS
#endif
#endif
/* clang-format on */

#if defined(MMA)
#ifdef INT8
#define SUM "+r"
#else
#define SUM "+f"
#endif

/* Where ptxas emulates FP8, it multiplies in FP16 from zero and adds the sums afterwards. It would
 * take a product of fixed factors out of the loop, and the output would still be right. So B takes
 * in the sign of a sum, which is always clear. */
#ifdef FP8
#define FACTOR_B(sum) (b + (as_uint(sum) >> 31))
#else
#define FACTOR_B(sum) b
#endif

#define MULTIPLY(c)                                                                                \
    {                                                                                              \
        SUMS x = c.x, y = c.y, z = c.z, w = c.w;                                                   \
        __asm__ volatile("mma.sync.aligned." MMA                                                   \
                         : SUM(x), SUM(y), SUM(z), SUM(w)                                          \
                         : "r"(a), "r"(FACTOR_B(x)));                                              \
        c = (ACCUMULATOR)(x, y, z, w);                                                             \
    }
#elif !defined(MULTIPLY)
#error this instruction is for another chip, or another wave size
#elif defined(FP16)
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

#define TOTAL_4(v) (uint)(v).x + (uint)(v).y + (uint)(v).z + (uint)(v).w

#if defined(WMMA_GFX11) || defined(WMMA_GFX12)
#define ACCUMULATOR PASTE(SUMS, 8)
#define TOTAL(c) TOTAL_4(c.lo) + TOTAL_4(c.hi)
#else
#define ACCUMULATOR PASTE(SUMS, 4)
#define TOTAL(c) TOTAL_4(c)
#endif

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
