/* Four rays for each work-item, against a scene that all share. The host defines BOXES or
 * TRIANGLES, HARDWARE for RDNA's instruction, and NODES(X), which is X(offset) for each node of an
 * iteration. Each node is loaded once, as vectors, for all four rays, so that loads don't set the
 * rate.
 *
 * The scene is laid out as that instruction reads it. A box node is four child numbers and four
 * boxes, each its least and its greatest corner. A triangle node starts with its three corners.
 * Coordinates are small multiples of a quarter, so all arithmetic is exact.
 */
#include "radeon.h"

#define POINT(words) (float4)((words)[0], (words)[1], (words)[2], 0.0f)
#define INNER(a, b) (a.x * b.x + a.y * b.y + a.z * b.z)
#define OUTER(a, b) (a.yzxw * b.zxyw - a.zxyw * b.yzxw)

/* A call in the timed loop would cost as much as the test. */
#define TESTER __attribute__((always_inline)) uint
#define A_RAY float4 origin, float4 direction, float4 inverse
#define RAY(k) origin##k, direction##k, inverse##k
#define TEST_EACH_RAY(X) hits += X(0) + X(1) + X(2) + X(3);

#if defined(HARDWARE)
#if !IS_RDNA_2 && !IS_RDNA_3
#error only RDNA 2 and RDNA 3 are known to read this layout
#endif

/* The descriptor covers all memory, and a node's number is its address with its type below. */
TESTER test(__global const float4 *node, A_RAY)
{
    const uint4 descriptor = (uint4)(0, 0x80000000u, 0xffffffffu, 0x810003ffu);
    const ulong number = ((ulong)node >> 3 & 0x1fffffffffffUL) + NODE_TYPE;
    const uint4 result = __builtin_amdgcn_image_bvh_intersect_ray_l(number, 1000.0f, origin,
                                                                    direction, inverse, descriptor);
#ifdef BOXES
    return (result.x != ~0u) + (result.y != ~0u) + (result.z != ~0u) + (result.w != ~0u);
#else
    /* The distance, as a numerator and a denominator. */
    return fabs(as_float(result.x)) < 1000.0f * fabs(as_float(result.y));
#endif
}

#define WITH_RAY(k) test(node, RAY(k))
#define TEST_NODE TEST_EACH_RAY(WITH_RAY)

#elif defined(BOXES)
TESTER test(float4 least, float4 greatest, A_RAY)
{
    const float4 a = (least - origin) * inverse, b = (greatest - origin) * inverse;
    const float4 near = min(a, b), far = max(a, b);
    return max(max(near.x, near.y), max(near.z, 0.0f)) < min(min(far.x, far.y), far.z);
}

/* Three vectors hold two boxes. */
#define WITH_RAY(k)                                                                                \
    test(a, (float4)(a.w, b.xy, 0.0f), RAY(k)) + test((float4)(b.zw, c.x, 0.0f), c.yzww, RAY(k))
#define TEST_TWO_BOXES(at)                                                                         \
    {                                                                                              \
        const float4 a = node[at], b = node[at + 1], c = node[at + 2];                             \
        TEST_EACH_RAY(WITH_RAY)                                                                    \
    }
#define TEST_NODE TEST_TWO_BOXES(1) TEST_TWO_BOXES(4)

#else
/* Moeller and Trumbore's test, with the division left to whoever wants the distance. */
TESTER test(float4 corner, float4 first, float4 second, A_RAY)
{
    const float4 offset = origin - corner;
    const float4 p = OUTER(direction, second), q = OUTER(offset, first);
    const float determinant = INNER(first, p), side = determinant < 0.0f ? -1.0f : 1.0f;
    const float u = side * INNER(offset, p), v = side * INNER(direction, q);
    return (u > 0.0f) & (v > 0.0f) & (u + v < side * determinant) &
           (side * INNER(second, q) > 0.0f);
}

#define WITH_RAY(k) test(a, first, second, RAY(k))
#define TEST_NODE                                                                                  \
    const float4 a = node[0], b = node[1];                                                         \
    const float4 first = (float4)(a.w, b.xy, 0.0f) - a;                                            \
    const float4 second = (float4)(b.zw, ((__global const float *)node)[8], 0.0f) - a;             \
    TEST_EACH_RAY(WITH_RAY)
#endif

#define TEST(offset)                                                                               \
    {                                                                                              \
        __global const float4 *node = nodes + offset / 4;                                          \
        TEST_NODE                                                                                  \
    }

#define LOAD_RAY(k)                                                                                \
    const float4 origin##k = POINT(given + 9 * k), direction##k = POINT(given + 9 * k + 3),        \
                 inverse##k = POINT(given + 9 * k + 6)

__kernel void probe(PROBE_ARGUMENTS, uint last_part, __global const float4 *restrict scene)
{
    __global const float *given =
        (__global const float *)in + 9 * (4 * get_global_id(0) & (RAYS - 1));
    LOAD_RAY(0);
    LOAD_RAY(1);
    LOAD_RAY(2);
    LOAD_RAY(3);
    uint hits = 0;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        __global const float4 *nodes = scene + (iteration & last_part) * (PART_WORDS / 4);
        NODES(TEST)
    }
    out[get_global_id(0)] = hits;
}
