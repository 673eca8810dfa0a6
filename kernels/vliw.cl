/* The control: one chain of 256 cheap operations in each iteration. No compiler can shorten it,
 * since the sum may wrap and the floor is unknown. The other series run chains.cl. */
__kernel void probe(PROBE_ARGUMENTS, uint step, uint lowest)
{
    const uint item = get_global_id(0);
    uint x = in[item & (SEEDS - 1)];
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_2(TIMES_64(x = max(x + step, lowest);))
    }
    out[item] = x;
}
