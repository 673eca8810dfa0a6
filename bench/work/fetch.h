/* The host's side of kernels/texture.cl: fetches from a small image. */
#ifndef WAVEPROBE_WORK_FETCH_H
#define WAVEPROBE_WORK_FETCH_H

#include "probe/probe.h"

struct point *fetch_add(struct plan *plan, struct point_label label, bool bilinear);

#endif
