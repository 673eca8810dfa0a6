/* Finds a wave's size in a curve, by fitting each candidate's model to all of it. */
#ifndef WAVEPROBE_FIT_WAVE_FIT_H
#define WAVEPROBE_FIT_WAVE_FIT_H

#include "results/findings.h"

/* How costly and cheap items alternate. The fit is the same for each, and its notes name them. */
enum stripes {
    STRIPES_COLUMNS,
    STRIPES_ROWS,
    STRIPES_RUNS,
};

/* From time against the stripes' width. `all_heavy` is the time with no light pixels. */
void wave_fit_columns(struct arena *arena, const struct curves *series, enum stripes stripes,
                      double all_heavy, struct finding *finding);

/* From the time of one group against the number of work-items in it. */
void wave_fit_staircase(struct arena *arena, const struct curves *series, struct finding *finding);

#endif
