/* What the runs of one side say of one finding or point. */
#ifndef WAVEPROBE_COMPARE_TALLY_H
#define WAVEPROBE_COMPARE_TALLY_H

#include "compare/significance.h"
#include "results/findings.h"

struct tally {
    struct finding typical; /* with the median of the values; its name is NULL if no run has it */
    size_t runs;            /* that have it, with a value or without */
    size_t failures;
    const char *failure; /* why it failed, in one of those runs */

    struct estimates values; /* each raised by tally_offset() */
    double least;
    double most;
    double lowest_reach; /* as `least` and `most`, but a noisy value counts with its interval */
    double highest_reach;
    size_t lower_bounds; /* among the values */
    bool mixed_units;
    bool is_busy; /* all of its values were measured while the machine was busy */
};

struct tally tally_of(struct arena *arena, const struct findings *found);

/* Whether it fails now, and either never did or never works any more. A failure in some runs of
 * both sides is neither's doing. */
bool tally_has_broken(const struct tally *old, const struct tally *new);

/* Figures that can be 0 are raised by this much, so that their ratio follows their difference. */
double tally_offset(const char *unit);

#endif
