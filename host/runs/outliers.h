/* One figure as several like cards give it: does any card stand apart, or do they agree? */
#ifndef WAVEPROBE_RUNS_OUTLIERS_H
#define WAVEPROBE_RUNS_OUTLIERS_H

#include "base/stats.h"

/* Cards agree on a figure where each one's interval is within this share of the others' median. */
#define OUTLIERS_AGREEMENT 0.10

struct outlier_entry {
    /* NaN where the card has none. An interval that is NaN at both ends is unknown. */
    struct estimate figure;
    bool is_doubtful;  /* it is only a bound, or is not to be trusted, so it proves nothing */
    bool is_set_aside; /* the others can agree without this card */

    bool is_apart; /* the result */
};

struct outliers {
    size_t others; /* how many cards were judged and don't stand apart */
    double centre; /* their median */

    /* None stands apart, but the lowest and the highest differ by more than noise explains. */
    bool are_spread;
    size_t lowest;
    size_t highest;

    bool look_alike; /* the values are within the band of agreement, whatever their intervals */
    bool agree;      /* every card has a value, and the intervals are within that band too */
};

/* `figures` is the count of such calls that make up one verdict. They share one chance of a false
 * alarm. */
struct outliers outliers_find(struct outlier_entry *entries, size_t count, size_t figures);

#endif
