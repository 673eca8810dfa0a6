/* What changed between the two sides of a pairing. */
#ifndef WAVEPROBE_ANALYSIS_COMPARE_H
#define WAVEPROBE_ANALYSIS_COMPARE_H

#include "analysis/pairing.h"

/* In the order in which they are shown. */
enum verdict {
    VERDICT_BROKEN,
    VERDICT_FIXED,
    VERDICT_WORSE,
    VERDICT_BETTER,
    VERDICT_CHANGED,
    VERDICT_INCOMPARABLE,
    VERDICT_UNCLEAR,
    VERDICT_SAME,
    VERDICT_MISSING,
};

const char *verdict_name(enum verdict verdict);

struct compared {
    const char *probe;
    const char *name;
    /* Each side's typical value, or its status. The name is NULL on a side that lacks it. */
    struct finding sides[2];
    struct estimate percent;
    enum verdict verdict;
    const char *note;
    bool more_runs_would_tell;
};

struct compared_list {
    struct compared *items;
    size_t count;
};

/* Verdicts first, and the largest change first. A probe with points that fail on one side only has
 * a further row, `failed_points`. */
struct compared_list compare_findings(struct arena *arena, const struct pairing *pairing);

/* Only the curve points that moved, named as "series at x". */
struct compared_list compare_points(struct arena *arena, const struct pairing *pairing);

#endif
