/* One shape of the search for the multiply-add peak, in either precision. */
#include "chains.h"

__kernel void probe(PROBE_ARGUMENTS, CHAIN_ARGUMENTS)
{
    CHAINS_ALONE
}
