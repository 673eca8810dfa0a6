/* What OpenGL's driver says of a device. */
#ifndef WAVEPROBE_OPENGL_DEVICE_H
#define WAVEPROBE_OPENGL_DEVICE_H

#include "results/properties.h"

/* Makes a context on the device current, and adds its properties. Gives NULL, or why it can't be
 * used. Call context_close() in either case. */
const char *opengl_open_device(struct arena *arena, size_t device, struct properties *properties);

/* Of the device whose context is current; empty where the driver gives none. */
const char *opengl_device_uuid(struct arena *arena);

#endif
