/* Atomic additions. The host defines ADD, the function's name, LOCAL or COUNTERS, and perhaps
 * LATENCY.
 *
 * With `mask` 0 all work-items share one counter. That isn't known until run time, so no compiler
 * adds up a wave's share beforehand. The output is each work-item's counter at the end.
 */
#ifdef LATENCY
/* Each addition adds the value that the one before it gave back, and so must wait for it. */
#ifdef LOCAL
__kernel void probe(PROBE_ARGUMENTS, uint mask)
{
    __local uint counters[LOCAL];
#elif defined(__R600__)
#error the compiler would abort
#else
__kernel void probe(PROBE_ARGUMENTS, uint mask, __global uint *counters)
{
#endif
    const uint place = get_global_id(0) & mask;
    uint old = 1;
    counters[place] = in[0];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_64(old = ADD(&counters[place], old);)
    }
    out[get_global_id(0)] = old;
}

#elif defined(LOCAL)
__kernel void probe(PROBE_ARGUMENTS, uint mask)
{
    __local uint counters[LOCAL];
    const uint place = get_local_id(0) & mask;
    counters[get_local_id(0)] = in[0];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_4(ADD(&counters[place], iteration + 1);)
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = counters[place];
}

#else
#define ATOMIC_ARGUMENTS PROBE_ARGUMENTS, uint mask, __global uint *counters

__kernel void before(ATOMIC_ARGUMENTS)
{
    counters[get_global_id(0)] = in[0];
}

__kernel void probe(ATOMIC_ARGUMENTS)
{
    const uint place = get_global_id(0) & mask;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_4(ADD(&counters[place], iteration + 1);)
    }
}

__kernel void after(ATOMIC_ARGUMENTS)
{
    out[get_global_id(0)] = counters[get_global_id(0) & mask];
}
#endif
