/* Tests whether a figure differs between two sets of runs. See docs/comparing.md. */
#ifndef WAVEPROBE_COMPARE_SIGNIFICANCE_H
#define WAVEPROBE_COMPARE_SIGNIFICANCE_H

#include "base/stats.h"

enum {
    OLD,
    NEW
};

enum direction {
    DIRECTION_UNCLEAR,
    DIRECTION_LEVEL,
    DIRECTION_UP,
    DIRECTION_DOWN,
};

/* One value from each run, above 0, with the interval that the run itself gave it. */
struct estimates {
    struct estimate *items;
    size_t count;
};

struct change {
    struct estimates sides[2]; /* with either empty, it is not judged */
    double offset;             /* what was added to each value, where the figure can be 0 */

    double centres[2];     /* geometric means */
    struct estimate ratio; /* new over old; it has an interval where both sides have several runs */
    enum direction direction;
    bool is_bounded[2]; /* its interval rules out a fall, or a rise, that would count */

    /* It has moved or is level, and is not so near the threshold that a lucky moment to stop
     * measuring could have decided which. */
    bool is_settled;

    /* Given with the sides: each value was measured beside the other side's with its index. */
    bool is_paired;
};

enum {
    FALL,
    RISE
};

/* Tests them as one family, with a family-wise error rate of 3%. A figure has moved
 * only by more than the threshold, and is level only within it. NaN gives the usual limits. */
void significance_test(struct change *changes, size_t count, double threshold_percent);

#endif
