/* Precedes every kernel. OpenCL C 1.0 only: no `static`, no 3-element vectors, no byte stores.
 *
 * Every entry point is named `probe` and opens with PROBE_ARGUMENTS:
 *   out    one word for each work-item, which the host compares with its own reference
 *   in     the point's input table
 *   iterations  how often the timed loop runs
 */
#define PROBE_ARGUMENTS __global uint *out, __global const uint *in, uint iterations

#define PASTE_NOW(a, b) a##b
#define PASTE(a, b) PASTE_NOW(a, b)

/* Unrolling is spelled out, because `#pragma unroll` is a hint that 1.0 compilers may lack. */
#define TIMES_2(code) code code
#define TIMES_4(code) TIMES_2(TIMES_2(code))
#define TIMES_64(code) TIMES_4(TIMES_4(TIMES_4(code)))

/* Where a workload takes a cursor, these follow its own arguments:
 *   cursor  the iterations that the point has run in earlier timings
 *   repeat  the launches before this one in the same timing
 */
#define CURSOR_ARGUMENTS uint cursor, uint repeat

#ifdef __has_builtin
#define HAS_BUILTIN(name) __has_builtin(name)
#else
#define HAS_BUILTIN(name) 0
#endif
