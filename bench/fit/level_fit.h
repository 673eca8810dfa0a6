/* Finds a memory hierarchy's levels in a curve of cost against working set. */
#ifndef WAVEPROBE_FIT_LEVEL_FIT_H
#define WAVEPROBE_FIT_LEVEL_FIT_H

#include "fit/step_fit.h"

/* The fit takes time with the square of the points, so a longer series gives no levels. */
#define LEVEL_FIT_MAX_POINTS 10000

/* A smaller rise than this is never taken for another level. */
#define LEVEL_FIT_LEAST_STEP 1.3

/* Places in the series. A cache's true size lies between `step_start` and `step_end`. */
struct level {
    size_t typical;    /* the median point of its widest plateau */
    size_t last;       /* the largest set that still costs about that */
    size_t step_start; /* the largest set that shows next to no misses */
    size_t step_end;   /* the smallest that shows next to no hits */
    bool is_cache;     /* the curve climbs past it to something slower */
};

struct levels {
    struct level *items;
    size_t count;
    size_t hidden; /* 1 where the first level has no plateau, so that the first item is level 2 */
};

/* `series` is sorted, and x is in bytes. With `is_rate`, y is the inverse of the cost. Noise gives
 * no levels. */
struct levels level_fit(struct arena *arena, const struct curves *series, bool is_rate);

/* Where to measure next, in rising order: the gap after each cache's last fast set, cut in four. */
struct places level_fit_search(struct arena *arena, const struct curves *curves, const char *series,
                               bool is_rate, double granule);

/* Whether the cache with that number, from 0, is there at that cost. Where noise decides the
 * matter, this declines the finding and gives false. */
bool level_fit_confirm_cost(const struct curves *series, bool is_rate, size_t number,
                            struct finding *finding);

/* The size of the cache at that place in `levels`. Its interval spans the step, and holds each size
 * that the points' noise allows. */
void level_fit_size(const struct curves *series, bool is_rate, const struct levels *levels,
                    size_t place, struct finding *size);

#endif
