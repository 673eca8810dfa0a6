/* A probe's samples, grouped by point and by visit. */
#ifndef WAVEPROBE_REDUCE_SAMPLED_H
#define WAVEPROBE_REDUCE_SAMPLED_H

#include "results/samples.h"

/* The samples of one point, in the order in which they were taken. */
struct sampled_point {
    const struct sample **samples;
    size_t count;                 /* from the first visit */
    size_t later_count;           /* from the other visits, which follow those */
    const struct sample *untimed; /* the first that gives a reason in place of timings */
};

struct sampled_points {
    struct sampled_point *items;
    size_t count;
};

/* In the order of the curves. A point that another probe has measured is left out. */
struct sampled_points sampled_gather(struct arena *arena, const struct samples *samples,
                                     const char *probe);

/* From 0. A run without visits has only the first. */
size_t sampled_visit_index(const struct sample *sample);

/* The samples of the point's visit that starts at that place. */
struct sampled_point sampled_visit(const struct sampled_point *sampled, size_t first);

#endif
