/* Gets OpenGL with no window on the screen: through EGL (posix/), or through WGL (windows/). One
 * context is open at a time. */
#ifndef WAVEPROBE_OPENGL_CONTEXT_H
#define WAVEPROBE_OPENGL_CONTEXT_H

#include "base/platform.h"

/* The core profiles that are asked for, in this order. Only the first has a tessellator. */
static const int context_versions[][2] = {{4, 0}, {3, 3}};
#define CONTEXT_TOO_OLD "the driver offers no OpenGL 3.3"

/* The system's own library. */
const char *context_library_name(void);

/* Called once that library, or one in its place, is loaded. Gives NULL, or what it lacks. */
const char *context_start(void);

size_t context_device_count(void);

/* The device's file below /dev/dri, or NULL where it has none. */
const char *context_device_file(size_t device);

/* Makes a context on that device current. Gives NULL, or what failed. Close it in either case. */
const char *context_open(struct arena *arena, size_t device);
void context_close(void);

platform_function context_find_function(const char *name);

#endif
