/* What each unit means: which way is better, how it is written, and its multiples. */
#ifndef WAVEPROBE_RESULTS_UNITS_H
#define WAVEPROBE_RESULTS_UNITS_H

#include "base/text.h"

enum unit_direction {
    UNIT_NEUTRAL,
    UNIT_MORE_IS_BETTER,
    UNIT_LESS_IS_BETTER,
};

enum unit_format {
    UNIT_AFTER_SPACE, /* 1.5 GB/s */
    UNIT_ATTACHED,    /* 2x */
    UNIT_UNWRITTEN,   /* 64, where the finding's title says what is counted */
    UNIT_YES_OR_NO,
    UNIT_IN_MULTIPLES, /* 32 KiB, in the largest multiple of a byte that fits */
    UNIT_PER_SECOND,   /* 350 thousand a second */
};

/* How a point in this unit gets its y from the time for each unit of work. */
enum unit_reduction {
    UNIT_RATE,     /* the inverse */
    UNIT_TIME,     /* the time itself */
    UNIT_RELATIVE, /* the time over that of the point's baseline */
};

struct unit {
    const char *name;
    enum unit_direction direction;
    enum unit_format format;
    enum unit_reduction reduction;

    /* Above 0 for a figure that can itself be 0, such as a percentage. This is then a large value
     * for it, and changes are judged by their difference against that, not by their ratio. */
    double full_scale;

    const char *per_clock; /* the unit of its figure for each clock; NULL for operations */
};

/* Ends with a NULL name. */
extern const struct unit unit_table[];

/* The unit of that name, or the one that it is a multiple of, in any letter case. An unknown name
 * gives a unit whose own name is empty: a rate if it holds "/s", and otherwise a neutral one. */
const struct unit *unit_find(const char *name);

/* What a value is multiplied by, to go from one unit to the other; NaN where none leads there. */
double unit_factor(const char *from, const char *to);

/* The unit that this one is a multiple or a spelling of: "B" for "KB". Empty where there is none.
 */
const char *unit_family(const char *name);

struct unit_multiple {
    const char *name;
    double size; /* in the unit that it is a multiple of */
};

/* The one in which people are shown a time or a rate of that value; most often the unit itself. A
 * bare number beside the figure, such as an end of its interval, must be in this multiple too. */
struct unit_multiple unit_multiple_for(double value, const char *name);

/* "1 cycle" for "1 cycles". Any other text is left as it is. */
const char *unit_in_agreement(struct arena *arena, const char *text);

/* "64", "1.5 GB/s", "343 µs", "32 KiB" or "yes". */
const char *unit_in_words(struct arena *arena, double value, const char *name);

#endif
