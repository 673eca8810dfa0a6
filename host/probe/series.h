/* The names that a probe's curves can have. */
#ifndef WAVEPROBE_PROBE_SERIES_H
#define WAVEPROBE_PROBE_SERIES_H

#include "probe/probe.h"

/* On any device, and at any effort. It makes two whole plans, so it is not cheap. */
struct text_list probe_series(struct arena *arena, const struct probe *probe);

#endif
