/* Times draws on an OpenGL device, and checks all that they wrote. */
#ifndef WAVEPROBE_OPENGL_EXECUTOR_H
#define WAVEPROBE_OPENGL_EXECUTOR_H

#include "opengl/renderer.h"
#include "probe/executor.h"

struct executor opengl_executor(struct renderer *renderer);

#endif
