/* Fetches from a small image. The host defines FILTER, CORNER (where in a texel a fetch lies) and
 * FETCHES(X). Neighbouring work-items fetch neighbouring texels, as 8 x 8 pixels would.
 *
 * Texels are 0 or 1, and a filtered fetch lies between four, so each is a whole number of quarters.
 */
#define FETCH(column) total += read_imagef(image, sampler, (float2)(x + column, y)).x;

__kernel void probe(PROBE_ARGUMENTS, uint last_band, __read_only image2d_t image)
{
    const sampler_t sampler = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | FILTER;
    const uint item = get_global_id(0);
    const float x = (item & 7) + CORNER;
    uint quarters = 0;
    for (uint iteration = 0; iteration < iterations; iteration++) {
        const float y = (item >> 3 & 7) + 8 * (iteration & last_band) + CORNER;
        float total = 0.0f;
        FETCHES(FETCH)
        quarters += (uint)(4.0f * total + 0.5f);
    }
    out[item] = quarters;
}
