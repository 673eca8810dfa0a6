/* Where a curve of latencies shows each cache level, so that a chart can name it there. */
#ifndef WAVEPROBE_CHART_LEVELS_H
#define WAVEPROBE_CHART_LEVELS_H

#include "probe/probe.h"

/* The flat stretch of a curve that one cache serves, or that the memory does. */
struct chart_level {
    const char *name;    /* "L1" or "memory" */
    const char *size;    /* "32 KiB", or "256 KiB–1.5 MiB" where it is rough; empty if unknown */
    const char *latency; /* "19.8 ns" */
    double x;            /* the middle of the stretch, on a logarithmic axis */
    double y;            /* the latency, in the curve's unit */
};

struct chart_levels {
    struct chart_level *items;
    size_t count;
};

/* From the nearest level to the memory. `points` are one series of that probe, in order of x. There
 * are none unless the run's cache latencies were read off that series. */
struct chart_levels chart_levels_of(struct arena *arena, const struct findings *findings,
                                    const struct probe *probe, const struct curves *points);

#endif
