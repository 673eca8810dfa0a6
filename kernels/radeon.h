/* Which Radeon a kernel is being built for. A builtin that is meant for another chip can pass the
 * compiler's front end and then abort the process in its back end, so each needs one of these.
 *
 * AMD's runtime builds with a precompiled header, which hides clang's macros for the chip and its
 * wave size. So the host defines GFX_ID, such as 1030, where the device's name gives it.
 */
#if !defined(__AMDGCN__)
/* It is no Radeon, or a driver such as rusticl that has none of AMD's builtins. */
#elif defined(GFX_ID)
#define IS_CDNA_1 (GFX_ID == 908)
#define IS_CDNA_2 (GFX_ID == 910) /* gfx90a */
#define IS_CDNA_3 (GFX_ID >= 940 && GFX_ID <= 942)
#define IS_CDNA_4 (GFX_ID == 950)
#define IS_RDNA_2 (GFX_ID >= 1030 && GFX_ID <= 1039)
#define IS_RDNA_3 (GFX_ID >= 1100 && GFX_ID <= 1159)
#define IS_RDNA_4 (GFX_ID >= 1200 && GFX_ID <= 1209)
#elif defined(__gfx908__)
#define IS_CDNA_1 1
#elif defined(__gfx90a__)
#define IS_CDNA_2 1
#elif defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__)
#define IS_CDNA_3 1
#elif defined(__gfx950__)
#define IS_CDNA_4 1
#elif defined(__gfx1030__) || defined(__gfx1031__) || defined(__gfx1032__) ||                      \
    defined(__gfx1033__) || defined(__gfx1034__) || defined(__gfx1035__) || defined(__gfx1036__)
#define IS_RDNA_2 1
#elif defined(__gfx1100__) || defined(__gfx1101__) || defined(__gfx1102__) ||                      \
    defined(__gfx1103__) || defined(__gfx1150__) || defined(__gfx1151__) ||                        \
    defined(__gfx1152__) || defined(__gfx1153__)
#define IS_RDNA_3 1
#elif defined(__gfx1200__) || defined(__gfx1201__)
#define IS_RDNA_4 1
#endif

/* The builtins that a compiler offers follow its wave size, with or without that header. */
#if __AMDGCN_WAVEFRONT_SIZE == 64 ||                                                               \
    (HAS_BUILTIN(__builtin_amdgcn_ballot_w64) && !HAS_BUILTIN(__builtin_amdgcn_ballot_w32))
#define IS_WAVE64 1
#endif
