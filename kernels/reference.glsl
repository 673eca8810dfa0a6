/* The reference kernel of OpenGL's probes: eight chains of multiply-adds that count their steps. */
#ifdef VERTEX_STAGE
void main()
{
    gl_Position = on_screen(covering_corner(), 0.5);
}
#else
#define STEP x = x * a + b; y = y * a + b;
#define FOUR_STEPS STEP STEP STEP STEP
out uint result;

void main()
{
    uint word = input_word(pixel_item());
    float a = uintBitsToFloat(arguments[0]) + float(word >> 31);
    float b = uintBitsToFloat(arguments[1]);
    vec4 x = float(word) + vec4(0.0, 1.0, 2.0, 3.0);
    vec4 y = x + 4.0;
    for (uint iteration = 0u; iteration < iterations; iteration++) {
        FOUR_STEPS FOUR_STEPS FOUR_STEPS FOUR_STEPS
    }
    uvec4 sums = uvec4(x) + uvec4(y);
    result = sums.x + sums.y + sums.z + sums.w;
}
#endif
