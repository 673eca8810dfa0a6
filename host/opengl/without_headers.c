/* The back end of a build that found no headers for OpenGL. It gives sources, and has no device. */
#include "opengl/source.h"
#include "probe/backend.h"

const struct backend opengl_backend = {.title = "OpenGL",
                                       .source_ending = OPENGL_SOURCE_ENDING,
                                       .source = opengl_source,
                                       .reference_kernel = opengl_reference_kernel};
