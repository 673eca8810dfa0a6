/* Runs of costly and cheap vertices. They are points, since a driver may group the vertices of
 * triangles in threes. Each one's result is captured, and nothing is drawn. */
#ifdef VERTEX_STAGE
#include "branch.glsl"
flat out uint result;

void main()
{
    result = take_paths(id);
    gl_Position = vec4(0.0);
}
#else
void main()
{
}
#endif
