/* Independent chains of multiply-adds in each pixel, or the control of kernels/vliw.cl. */
#ifdef VERTEX_STAGE
void main()
{
    gl_Position = on_screen(covering_corner(), 0.5);
}
#elif defined(CHAINS)
#include "chains.glsl"
out uint result;

void main()
{
    uint word = input_word(pixel_item());
    CHAINS_BEGIN
    for (uint iteration = 0u; iteration < iterations; iteration++) {
        CHAINS_ITERATION
    }
    result = CHAINS_TOTAL;
}
#else
#define TIMES_2(code) code code
#define TIMES_8(code) TIMES_2(TIMES_2(TIMES_2(code)))
out uint result;

void main()
{
    uint x = input_word(pixel_item());
    for (uint iteration = 0u; iteration < iterations; iteration++) {
        TIMES_2(TIMES_8(TIMES_8(x = max(x + arguments[0], arguments[1]);)))
    }
    result = x;
}
#endif
