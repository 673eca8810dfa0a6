/* Finds memory banks in a curve of read time against the stride between work-items, in words. */
#ifndef WAVEPROBE_BENCH_BANK_FIT_H
#define WAVEPROBE_BENCH_BANK_FIT_H

#include "results/curves.h"

struct bank_fit {
    unsigned banks;                      /* 0 where the curve shows none */
    const char *doubt;                   /* then, why */
    const struct curve_point *unit;      /* stride 1 */
    const struct curve_point *conflicts; /* the stride that equals the bank count */
};

struct bank_fit bank_fit(struct arena *arena, const struct curves *curves, const char *series);

#endif
