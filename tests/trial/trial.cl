/* Loops that real drivers get wrong. With the host's operands each iteration adds 1 to each
 * variable. */
__kernel void probe(PROBE_ARGUMENTS, float a, uint width, uint b, uint c, uint d, uint e)
{
    const uint item = get_global_id(0);
    float x = in[item & 255], y = x + 1, z = x + 2, w = x + 3;
#ifdef COLUMNS
    /* PoCL 7.1 gives every work-item the count of the group's first. It takes the test for a width
     * of 0 to make it do so. */
    const uint count = width == 0 ? iterations : (item / width) & 1 ? iterations : 0;
#else
    /* llvmpipe leaves after 65,535 iterations. */
    const uint count = iterations;
#endif
    for (uint i = 0; i < count; i++) {
        x = x * a + a;
        y = y * a + a;
        z = z * a + a;
        w = w * a + a;
    }
    out[item] = (uint)x + (uint)y + (uint)z + (uint)w + b * c + d * e;
}
