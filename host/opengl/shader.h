/* Builds a draw's shaders from their one source. */
#ifndef WAVEPROBE_OPENGL_SHADER_H
#define WAVEPROBE_OPENGL_SHADER_H

#include "opengl/api.h"
#include "probe/draw.h"

/* The shape decides which stages there are. Gives 0 where the source doesn't build, and the
 * standard error then has the source and the compiler's log. */
GLuint shader_build(const char *source, enum draw_shape shape);

#endif
