/* Finds where a level curve of costs first steps up, and where to measure next to narrow that. */
#ifndef WAVEPROBE_FIT_STEP_FIT_H
#define WAVEPROBE_FIT_STEP_FIT_H

#include "results/findings.h"

struct step {
    const struct curve_point *before; /* the last point at the first level; NULL for no step */
    const struct curve_point *after;  /* the next one that has a value */
    double level;
    bool is_flat; /* there is no step because the curve keeps its level to the end */
};

/* The step is where that series rises to `rise` times its first level, and stays there. */
struct step step_fit(struct arena *arena, const struct curves *curves, const char *series,
                     double rise);

/* The same, but the step must hold within `factor` across the points' noise. Where it gives no
 * step, this declines the finding. `if_flat` is the note for a curve that has none. */
struct step step_confirm(struct arena *arena, const struct curves *curves, const char *series,
                         double rise, double factor, const char *if_flat, struct finding *finding);

struct places {
    double *items;
    size_t count;
};

/* The multiples of `granule` that cut the gap after `before` into that many parts, less any that
 * the curves hold already. A search is over when there are none. */
struct places step_search(struct arena *arena, const struct curves *curves, struct step step,
                          double granule, unsigned parts);

#endif
