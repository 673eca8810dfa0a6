/* Work that is the same for every work-item. A Radeon runs it on its scalar unit, once for each
 * wave, however many lanes are on. No compiler can shorten the chains, since their sums may wrap
 * and the floor is unknown. The other series run branch.cl and chains.cl. */
#define STEP(x) x = max(x + step, lowest);

__kernel void probe(PROBE_ARGUMENTS, uint step, uint lowest, uint start)
{
    uint a = start, b = start + 1, c = start + 2, d = start + 3;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        TIMES_2(TIMES_4(TIMES_4(STEP(a) STEP(b) STEP(c) STEP(d))))
    }
    out[get_global_id(0)] = a + b + c + d;
}
