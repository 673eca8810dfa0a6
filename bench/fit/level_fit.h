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
    size_t first;      /* where its first plateau starts */
    size_t end;        /* where its last plateau ends */
    size_t typical;    /* the median point of the plateau that stands for it */
    size_t last;       /* the largest set that still costs about that */
    size_t step_start; /* the largest set that shows next to no misses */
    size_t step_end;   /* the smallest that shows next to no hits */
    bool is_cache;     /* the curve climbs past it to something slower */
    bool may_be_two;   /* it goes on in a plateau that is slow enough to be another cache */
    bool may_go_on; /* its step may be address translation, so the next level may be part of it */
};

struct levels {
    struct level *items;
    size_t count;
    size_t hidden; /* 1 where the first level has no plateau, so that the first item is level 2 */

    size_t
        fastest; /* the typical point of the first item, or of a faster level that shows faintly */

    /* So many items have a sure number. After them, a level may have gone unseen, or may have been
     * counted twice. */
    size_t numbered;

    /* What the fit was given. */
    bool is_rate;
    struct curves spread;
};

/* `series` is sorted, and x is in bytes. With `is_rate`, y is the inverse of the cost. Noise gives
 * no levels. */
struct levels level_fit(struct arena *arena, const struct curves *series, bool is_rate);

/* The same for latencies, where those of spread sets tell a step in address translation from a
 * cache's (translation_fit.h). `spread` may be empty. */
struct levels level_fit_latencies(struct arena *arena, const struct curves *series,
                                  struct curves spread);

/* The ranges of addresses for the spread sets that test the steps of these levels. */
struct places level_fit_spans(struct arena *arena, const struct curves *series,
                              const struct levels *levels);

/* The point between those places with the median cost. */
size_t level_fit_typical(const struct curves *series, size_t from, size_t to, bool is_rate);

/* Where to measure next, in rising order: the gap after each cache's last fast set, cut in four. */
struct places level_fit_search(struct arena *arena, const struct curves *curves, const char *series,
                               bool is_rate, double granule);

#endif
