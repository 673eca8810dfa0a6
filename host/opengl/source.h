/* What a back end gives without a driver: the source of a draw, and the reference kernel. */
#ifndef WAVEPROBE_OPENGL_SOURCE_H
#define WAVEPROBE_OPENGL_SOURCE_H

#include "probe/probe.h"

#define OPENGL_SOURCE_ENDING ".glsl"

/* One text for all of the draw's stages; see kernels/common.glsl. */
const char *opengl_source(struct arena *arena, const struct program *program);

const struct point *opengl_reference_kernel(bool for_cpu);

#endif
