/* One ray for each work-item, against a scene that all share. The host defines BOXES or TRIANGLES,
 * HARDWARE for RDNA's instruction, and NODES(X), which is X(offset) for each node of a turn.
 *
 * The scene is laid out as that instruction reads it. A box node is four child numbers and four
 * boxes, each its least and its greatest corner. A triangle node starts with its three corners.
 * Coordinates are small multiples of a quarter, so all arithmetic is exact.
 */
#define POINT(words) (float4)((words)[0], (words)[1], (words)[2], 0.0f)
#define INNER(a, b) (a.x * b.x + a.y * b.y + a.z * b.z)
#define OUTER(a, b) (a.yzxw * b.zxyw - a.zxyw * b.yzxw)

/* A call in the timed loop would cost as much as the test. */
#define TESTER __attribute__((always_inline)) uint
#define RAY float4 origin, float4 direction, float4 inverse
#define THE_RAY origin, direction, inverse

#if defined(HARDWARE)
#if !defined(__GFX10__) && !defined(__GFX11__)
#error only RDNA 2 and RDNA 3 are known to read this layout
#endif

/* The descriptor covers all memory, and a node's number is its address with its type below. */
TESTER test(__global const float *node, RAY)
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

#elif defined(BOXES)
TESTER test_box(__global const float *box, RAY)
{
    const float4 a = (POINT(box) - origin) * inverse;
    const float4 b = (POINT(box + 3) - origin) * inverse;
    const float4 near = min(a, b), far = max(a, b);
    return max(max(near.x, near.y), max(near.z, 0.0f)) < min(min(far.x, far.y), far.z);
}

TESTER test(__global const float *node, RAY)
{
    return test_box(node + 4, THE_RAY) + test_box(node + 10, THE_RAY) +
           test_box(node + 16, THE_RAY) + test_box(node + 22, THE_RAY);
}

#else
/* Moeller and Trumbore's test, with the division left to whoever wants the distance. */
TESTER test(__global const float *node, RAY)
{
    const float4 corner = POINT(node), first = POINT(node + 3) - corner,
                 second = POINT(node + 6) - corner;
    const float4 offset = origin - corner;
    const float4 p = OUTER(direction, second), q = OUTER(offset, first);
    const float determinant = INNER(first, p), side = determinant < 0.0f ? -1.0f : 1.0f;
    const float u = side * INNER(offset, p), v = side * INNER(direction, q);
    return (u > 0.0f) & (v > 0.0f) & (u + v < side * determinant) &
           (side * INNER(second, q) > 0.0f);
}
#endif

#define TEST(offset) hits += test(nodes + offset, THE_RAY);

__kernel void probe(PROBE_ARGUMENTS, uint last_part, __global const float *restrict scene)
{
    __global const float *given = (__global const float *)in + 9 * (get_global_id(0) & (RAYS - 1));
    const float4 origin = POINT(given);
    const float4 direction = POINT(given + 3);
    const float4 inverse = POINT(given + 6);
    uint hits = 0;
    for (uint turn = 0; turn < turns; turn++) {
        __global const float *nodes = scene + (turn & last_part) * PART_WORDS;
        NODES(TEST)
    }
    out[get_global_id(0)] = hits;
}
