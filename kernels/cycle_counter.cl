/* Runs multiply-adds until the unit's own counter has gone on by CYCLES for each iteration. The
 * launch's time then gives the clock. The host defines CYCLES and INLINE_PTX or KERNEL_CLOCK.
 */
#include "nvidia.h"

uint read_counter(void)
{
#if defined(__AMDGCN__) && HAS_BUILTIN(__builtin_readcyclecounter)
    return (uint)__builtin_readcyclecounter();
#elif defined(INLINE_PTX) && !LACKS_PTX
    uint now;
    __asm__ volatile("mov.u32 %0, %%clock;" : "=r"(now));
    return now;
#elif defined(KERNEL_CLOCK) && defined(__opencl_c_kernel_clock_scope_sub_group)
    return clock_read_hilo_sub_group().x;
#else
#error this compiler offers no cycle counter
#endif
}

/* From RDNA 2 to RDNA 3, the counter has only 20 bits. */
#define COUNTER_MASK 0xfffffu

/* No wave can issue a pass's 128 multiply-adds in fewer cycles. A counter that goes more slowly is
 * not the clock, and the loop then ends with the wrong output. */
#define LEAST_CYCLES_IN_PASS 32

#define EACH_CHAIN(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7)
#define START(n) float x##n = (float)(seed + n);
#define STEP(n) x##n = mad(x##n, factor, step);
#define CHECK(n) &&(uint)x##n == seed + n + 16 * passes

__kernel void probe(PROBE_ARGUMENTS, float factor, float step)
{
    const uint seed = in[get_local_id(0)], wanted = iterations * CYCLES;
    uint elapsed = 0, passes = 0, before = read_counter();
    EACH_CHAIN(START)
    while (elapsed < wanted && passes < wanted / LEAST_CYCLES_IN_PASS) {
        TIMES_4(TIMES_4(EACH_CHAIN(STEP)))
        const uint now = read_counter();
        elapsed += (now - before) & COUNTER_MASK;
        before = now;
        passes++;
    }
    out[get_global_id(0)] = elapsed >= wanted EACH_CHAIN(CHECK) ? seed + iterations : ~0u;
}
