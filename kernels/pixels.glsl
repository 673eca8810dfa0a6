/* A pattern of costly and cheap pixels, under one large triangle or under a mesh of moving ones. The
 * mesh covers each pixel once, so the picture is the same wherever its triangles are.
 *
 * The fifth argument is the side of the mesh's cells, or 0 for the one triangle. */
#ifdef VERTEX_STAGE
/* Two numbers from 0 to 1, which depend on the key alone. */
vec2 scatter(uint key)
{
    key = (key + 1u) * 0x9e3779b1u;
    key = (key ^ (key >> 15)) * 0x85ebca6bu;
    return vec2(key >> 24, (key >> 16) & 255u) / 256.0;
}

/* Each instance is a row of cells. The mesh starts two cells before the screen, and moves by up to
 * one cell. Each corner strays by up to a fifth of a cell, so that no edge follows the pixels. */
vec2 mesh_corner(float side)
{
    uvec2 corner = uvec2(id >> 1, uint(gl_InstanceID) + (id & 1u));
    vec2 stray = 0.4 * scatter(corner.x + (corner.y << 12)) - 0.2;
    return (vec2(corner) - 2.0 + stray + scatter(frame)) * side;
}

void main()
{
    float side = float(arguments[4]);
    gl_Position = on_screen(side > 0.0 ? mesh_corner(side) : covering_corner(), 0.5);
}
#else
#include "branch.glsl"
out uint result;

void main()
{
    result = take_paths(pixel_item());
}
#endif
