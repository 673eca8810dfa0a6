/* Inline PTX gets far into another compiler before it fails, and can abort the process or be left
 * out in silence. NVIDIA's oldest compilers may not name themselves, so the others are listed. */
#if !defined(__NV_CL_C_VERSION) && !defined(__NVPTX__) &&                                          \
    (defined(__AMDGCN__) || defined(__R600__) || defined(__SPIR__) || defined(__x86_64__) ||       \
     defined(__i386__) || defined(__aarch64__) || defined(__arm__))
#define LACKS_PTX 1
#endif

/* NVIDIA's driver ignores -cl-denorms-are-zero here, and puts a test and two multiplications around
 * each reciprocal square root. Its latency is then twice as long. */
#if defined(PTX_ROOT) && !LACKS_PTX
#define TAKE_ROOT(x) __asm__("rsqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
#else
#define TAKE_ROOT(x) x = native_rsqrt(x);
#endif
