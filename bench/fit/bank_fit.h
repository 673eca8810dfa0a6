/* Finds memory banks in a curve of read time against the stride between work-items, in words. */
#ifndef WAVEPROBE_FIT_BANK_FIT_H
#define WAVEPROBE_FIT_BANK_FIT_H

#include "results/curves.h"

struct bank_fit {
    unsigned banks;      /* in 4-byte words; 0 where the curve shows none */
    const char *doubt;   /* then, why */
    bool is_flat;        /* no stride has a lasting penalty */
    bool is_lower_bound; /* the strides end while the penalty still grows, so there may be more */
    bool is_paired;      /* they are half as many banks, each of two words */
    const struct curve_point *unit;      /* stride 1 */
    const struct curve_point *conflicts; /* the stride that equals the bank count */

    /* Bounds on the ways of the worst conflict, which is how many lanes must be served one after
     * another. Other costs slow stride 1, so the ratio of those two points falls short of it. */
    unsigned least_ways;
    unsigned most_ways;
};

struct bank_fit bank_fit(struct arena *arena, const struct curves *curves, const char *series);

#endif
