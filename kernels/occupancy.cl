/* Holds a unit's resources while it uses next to none of its throughput. The first work-item of
 * each group follows a cycle of indices, and the others wait for it at a barrier. So a launch takes
 * no longer than one group does, as long as all of its groups fit on the device at once.
 *
 * The host defines LIVE(X), with X(n) for each value that a work-item must keep meanwhile, and
 * LIVE_COUNT and GROUP_ITEMS. It chooses the size of `shared`.
 */
#if defined(__R600__) && LIVE_COUNT > 120
#error the compiler would crash
#endif

/* With an address for each value, Mesa's compiler for GCN would keep all of those in registers too.
 */
#define LOAD(n) const uint kept##n = *own;
#define USE(n) sum = (sum ^ kept##n) + (sum >> 1);

/* Without the group's size, Mesa would allow only the registers that suit the largest group. */
#define WHOLE_GROUPS __attribute__((reqd_work_group_size(GROUP_ITEMS, 1, 1)))

/* Pascal keeps a load out of its first cache, unless it knows that nothing writes to the table. */
WHOLE_GROUPS
__kernel void probe(PROBE_ARGUMENTS, __global const uint *restrict cycle, __local uint *shared)
{
    /* A volatile load can't be put off until after the loop. */
    volatile __global const uint *own = in + get_local_id(0);
    LIVE(LOAD)
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (get_local_id(0) == 0) {
        uint at = *own;
        for (uint iteration = 0; iteration < iterations; iteration++) {
            TIMES_64(at = cycle[at];)
        }
        shared[0] = at;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    uint sum = shared[0];
    LIVE(USE)
    out[get_global_id(0)] = sum;
}
