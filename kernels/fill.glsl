/* Layers that each cover the whole screen, with the least that a shader can do. Each instance is a
 * layer, and is nearer than the one before.
 *
 * An opaque layer writes its own number. A blended one adds one step to one channel, so that the
 * four channels count the layers between them. The first argument is that step. */
#ifdef VERTEX_STAGE
flat out vec4 colour;

void main()
{
    int layer = gl_InstanceID;
#if BLENDS
    vec4 steps = vec4(equal(ivec4(layer & 3), ivec4(0, 1, 2, 3)));
#else
    vec4 steps = vec4(layer & 255, layer >> 8, 1, 2);
#endif
    colour = steps * uintBitsToFloat(arguments[0]);
    gl_Position = on_screen(covering_corner(), 1.0 - float(layer + 1) / float(DEPTH_STEPS));
}
#elif HAS_COLOUR
flat in vec4 colour;
out vec4 result;

void main()
{
    result = colour;
}
#else
void main()
{
}
#endif
