/* Square patches, each split into cells of two triangles and two pixels. The first argument is the
 * factor, which is the number of cells along a side.
 *
 * A patch that was split less finely would cover the same pixels. So each corner of a cell carries
 * a value that is 0 and 1 by turns, and a pixel counts only if it gets the blend of its own cell's
 * corners. OpenGL leaves the shape of the outermost cells to the card, so those always count. */
#define FACTOR float(arguments[0])
const vec2 cell_side = vec2(2.0, 1.0);

#if defined(VERTEX_STAGE)
out vec2 origin;

void main()
{
    origin = vec2(id, band()) * FACTOR;
}
#elif defined(CONTROL_STAGE)
layout(vertices = 1) out;
in vec2 origin[];
out vec2 first_cell[];

void main()
{
    first_cell[gl_InvocationID] = origin[0];
    gl_TessLevelInner = float[2](FACTOR, FACTOR);
    gl_TessLevelOuter = float[4](FACTOR, FACTOR, FACTOR, FACTOR);
}
#elif defined(EVALUATION_STAGE)
layout(quads, equal_spacing) in;
in vec2 first_cell[];
out vec2 zigzag;

void main()
{
    vec2 corner = round(gl_TessCoord.xy * FACTOR);
    zigzag = mod(corner, 2.0);
    gl_Position = on_screen((first_cell[0] + corner) * cell_side, 0.5);
}
#else
in vec2 zigzag;
out vec4 result;

void main()
{
    vec2 place = mod(gl_FragCoord.xy / cell_side, FACTOR);
    vec2 miss = abs(zigzag - abs(mod(place + 1.0, 2.0) - 1.0));
    bool is_outermost = min(place.x, place.y) < 1.0 || max(place.x, place.y) > FACTOR - 1.0;
    result = vec4(is_outermost || max(miss.x, miss.y) < 0.2 ? 1.0 / 255.0 : 0.0, 0.0, 0.0, 0.0);
}
#endif
