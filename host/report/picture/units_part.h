/* The part of the picture that shows the compute units, and the inside of one of them. */
#ifndef WAVEPROBE_PICTURE_UNITS_PART_H
#define WAVEPROBE_PICTURE_UNITS_PART_H

#include "picture/canvas.h"

void units_part_draw(struct canvas *canvas);

#endif
