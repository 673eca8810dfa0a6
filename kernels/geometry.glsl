/* Strips of triangles that each hold the centre of one pixel, and add one step to it. So the
 * picture counts every triangle that was drawn.
 *
 * With WITNESS_PERIOD the strips face away, and must leave nothing. To show that they went by, one
 * pair of vertices in that many is swapped, which turns the two triangles beside it to the front. */
#ifdef VERTEX_STAGE
void main()
{
    uint column = id >> 1;
    bool is_upper = (id & 1u) == 0u;
#ifdef WITNESS_PERIOD
    is_upper = is_upper == (column % uint(WITNESS_PERIOD) == uint(WITNESS_PERIOD / 2));
#endif
    gl_Position = on_screen(vec2(2u * column, band() + float(is_upper)), 0.5);
}
#else
out vec4 result;

void main()
{
    result = vec4(1.0 / 255.0, 0.0, 0.0, 0.0);
}
#endif
