/* As little as a kernel can do, and still show that every launch ran. */
__kernel void probe(PROBE_ARGUMENTS, CURSOR_ARGUMENTS)
{
    const uint item = get_global_id(0);
    out[item] = (repeat ? out[item] : in[0]) + repeat + 1;
}
