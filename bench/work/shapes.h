/* The shapes among which a floating-point peak is searched for. */
#ifndef WAVEPROBE_WORK_SHAPES_H
#define WAVEPROBE_WORK_SHAPES_H

#include "work/chains.h"

/* A point for each shape that the plan's effort tries on its kind of device. x numbers the shapes.
 */
void shapes_add(struct plan *plan, const char *series, enum chain_type type);

#endif
