/* The texture probe's work, for probes that run it beside something else. */
#ifndef WAVEPROBE_BENCH_TEXTURE_H
#define WAVEPROBE_BENCH_TEXTURE_H

#include "probe.h"

struct point *texture_add(struct plan *plan, struct point_label label, bool bilinear);

#endif
