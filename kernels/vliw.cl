/* The control: one chain of 256 cheap operations in each turn. No compiler can shorten it, since
 * the sum may wrap and the floor is unknown. The other series run chains.cl. */
__kernel void probe(PROBE_ARGUMENTS, uint step, uint lowest)
{
    const uint item = get_global_id(0);
    uint x = in[item & (SEEDS - 1)];
    for (uint turn = 0; turn < turns; turn++) {
        TIMES_2(TIMES_64(x = max(x + step, lowest);))
    }
    out[item] = x;
}
