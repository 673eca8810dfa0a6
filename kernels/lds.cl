/* Local memory. The host defines LDS_READ, LDS_WRITE or LDS_CHASE, and (see bench/work/lds_work.c):
 *   ELEMENT      uint, uint2 or uint4: the size of one access
 *   SLOT         a type of the same size, in which the table holds an element
 *   LANES        1, 2 or 4, to match
 *   ELEMENTS     the length of the table
 *   ACCESSES(X)  X(offset) for each access of an iteration
 *   SPAN         the range of the base address, a power of two
 *
 * Each iteration's base address depends on a run-time step, so no access can be kept in a register
 * or dropped. The barriers are outside the timed loops.
 */
#define ADD_LANES_1(v) (v)
#define ADD_LANES_2(v) (v.x + v.y)
#define ADD_LANES_4(v) (v.x + v.y + v.z + v.w)
#define ADD_LANES(v) PASTE(ADD_LANES_, LANES)(v)

#define LOAD(offset) sum += PASTE(as_, ELEMENT)(table[base + offset]);
#define STORE(offset) table[base + offset] = PASTE(as_, SLOT)(value);

#define COPY_INPUT_TO_TABLE                                                                        \
    for (uint i = get_local_id(0); i < ELEMENTS; i += get_local_size(0)) {                         \
        table[i] = ((__global const SLOT *)in)[i];                                                 \
    }

#ifdef LDS_READ
__kernel void probe(PROBE_ARGUMENTS, uint step, uint stride)
{
    __local SLOT table[ELEMENTS];
    COPY_INPUT_TO_TABLE
    barrier(CLK_LOCAL_MEM_FENCE);

    uint base = ((uint)get_local_id(0) * stride) & (SPAN - 1);
    ELEMENT sum = (ELEMENT)0;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        ACCESSES(LOAD)
        base = (base + step) & (SPAN - 1);
    }
    out[get_global_id(0)] = ADD_LANES(sum);
}
#endif

#ifdef LDS_WRITE
/* The step is 0, so each item keeps to its own slots. Its neighbour reads them back. */
__kernel void probe(PROBE_ARGUMENTS, uint step)
{
    __local SLOT table[ELEMENTS];
    uint base = get_local_id(0);
    ELEMENT value = ((__global const ELEMENT *)in)[base];
    ACCESSES(STORE)
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint iteration = 0; iteration < iterations; iteration++) {
        value += (ELEMENT)1;
        ACCESSES(STORE)
        base = (base + step) & (SPAN - 1);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    ELEMENT sum = (ELEMENT)0;
    base = (get_local_id(0) + 1) & (get_local_size(0) - 1);
    ACCESSES(LOAD)
    out[get_global_id(0)] = ADD_LANES(sum);
}
#endif

#ifdef LDS_CHASE
/* Each load gives the next one's index. The group is one work-item, which needs no barrier, and
 * 32-bit PoCL 3.1 quits on one here. */
#define FOLLOW(offset) at = table[at];

__kernel void probe(PROBE_ARGUMENTS)
{
    __local SLOT table[ELEMENTS];
    COPY_INPUT_TO_TABLE

    uint at = get_local_id(0);
    for (uint iteration = 0; iteration < iterations; iteration++) {
        ACCESSES(FOLLOW)
    }
    out[get_global_id(0)] = at;
}
#endif
