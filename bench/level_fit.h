/* Finds a memory hierarchy's levels in a curve of cost against working set. */
#ifndef WAVEPROBE_BENCH_LEVEL_FIT_H
#define WAVEPROBE_BENCH_LEVEL_FIT_H

#include "results/curves.h"

/* The fit takes time with the square of the points, so a longer series gives no levels. */
#define LEVEL_FIT_MAX_POINTS 10000

/* Places in the series. */
struct level {
    size_t typical; /* the median point of its widest plateau */
    size_t last;    /* the largest set that still costs about that */
    bool is_cache;  /* the curve climbs past it to something slower */
};

struct levels {
    struct level *items;
    size_t count;
};

/* `series` is sorted. With `is_rate`, y is the inverse of the cost. Noise gives no levels. */
struct levels level_fit(struct arena *arena, const struct curves *series, bool is_rate);

#endif
