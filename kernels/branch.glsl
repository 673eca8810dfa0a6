/* The costly path of kernels/branch.cl, which that file explains, for a pixel or a vertex. The
 * fourth argument is the length of the path's loop. */
#include "chains.glsl"

uint take_paths(uint item)
{
    uint word = input_word(item);
    uint skipped = 0u;
    CHAINS_BEGIN
    for (uint phase = 0u; phase < 2u * iterations; phase++) {
        if (BRANCHING == 0 || ((word >> (uint(PATH_BIT) + (phase & 1u))) & 1u) != 0u) {
            for (uint iteration = 0u; iteration < arguments[3]; iteration++) {
                CHAINS_ITERATION
            }
        } else {
            skipped += phase + 1u;
        }
    }
    return CHAINS_TOTAL + skipped;
}
