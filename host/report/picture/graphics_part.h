/* The part of the picture that only OpenGL reaches: a wave's footprint, and the fixed-function
 * rates. A run with none of those has no such part. */
#ifndef WAVEPROBE_PICTURE_GRAPHICS_PART_H
#define WAVEPROBE_PICTURE_GRAPHICS_PART_H

#include "picture/canvas.h"

void graphics_part_draw(struct canvas *canvas);

#endif
