/* The divergence method has a branch. The staircase has none: only the group's size changes. */
#ifdef BRANCHING
#include "divergence.h"
#else
#include "chains.h"

__kernel void probe(PROBE_ARGUMENTS, CHAIN_ARGUMENTS)
{
    CHAINS_ALONE
}
#endif
