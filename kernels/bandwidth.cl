/* Streams through memory. The host defines READS, WRITES or both, and what stream.h lists.
 *
 * A stream goes round `tiles` tiles, a power of two. With `apart` = `tiles` it has its own, and
 * with 0 all streams share theirs. stream_walk_of() explains where it starts, and its `step`.
 */
#include "stream.h"

/* A CPU has no other waves to run while an addition ends, so four sums take turns there. */
#if WIDTH == 1
#define SUMS ELEMENT next, second = sum, third = sum, fourth = sum
#define ADD(v) next = sum + v, sum = second, second = third, third = fourth, fourth = next;
#define TOTAL (sum + second + third + fourth)
#else
#define SUMS
#define ADD(v) sum += v;
#define TOTAL sum
#endif

#if defined(READS) && defined(WRITES)
#define BUFFERS __global const ELEMENT *restrict source, __global ELEMENT *restrict target
#define ACCESS(offset) target[at + offset] = source[at + offset] + value;
#elif defined(READS)
#define BUFFERS __global const ELEMENT *restrict source
#define ACCESS(offset) ADD(source[at + offset])
#else
#define BUFFERS __global ELEMENT *restrict target
#define ACCESS(offset) target[at + offset] = value + offset##u * SCATTER;
#endif

#define STREAM_ARGUMENTS                                                                           \
    PROBE_ARGUMENTS, uint tiles, uint apart, uint spread, CURSOR_ARGUMENTS, BUFFERS
#define STREAM_BEGIN                                                                               \
    const uint item = get_global_id(0), stream = item / WIDTH, lane = item % WIDTH;                \
    const uint step = 1 + stream * spread;                                                         \
    const uint start =                                                                             \
        (cursor + repeat) * step + (apart && !spread ? 0 : mul_hi(stream * SCATTER, tiles));       \
    ELEMENT sum = (ELEMENT)0;
#define PLACE(iteration)                                                                           \
    ((stream * apart + ((start + iteration * step) & (tiles - 1))) * TILE + lane * STRIDE)

__kernel void probe(STREAM_ARGUMENTS)
{
    STREAM_BEGIN
    SUMS;
    ELEMENT value = ((__global const ELEMENT *)in)[lane] + start;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        const size_t at = PLACE(iteration);
        ACCESSES(ACCESS)
        value += (ELEMENT)1;
    }
#ifndef WRITES
    sum = TOTAL;
    out[item] = ADD_LANES(sum) + (repeat ? out[item] : 0);
#endif
}

#ifdef WRITES
#define READ_BACK(offset) sum += target[at + offset];

/* Adds up all that the last launch left in the target. */
__kernel void after(STREAM_ARGUMENTS)
{
    STREAM_BEGIN
    for (uint iteration = iterations - min(iterations, tiles); iteration < iterations;
         iteration++) {
        const size_t at = PLACE(iteration);
        ACCESSES(READ_BACK)
    }
    out[item] = ADD_LANES(sum);
}
#endif
