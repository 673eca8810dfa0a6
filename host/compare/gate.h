/* The one answer that all of a comparison's rows add up to: did the new side regress? */
#ifndef WAVEPROBE_COMPARE_GATE_H
#define WAVEPROBE_COMPARE_GATE_H

#include "compare/gaps.h"

enum gate_outcome {
    GATE_GOOD,
    GATE_REGRESSION,
    GATE_CANNOT_TELL,
};

struct gate {
    struct device_comparison *items; /* one for each device */
    size_t count;
    struct compare_scope scope;
    bool counts_points; /* all of them, and not just those that a pattern names */

    /* Of the rows that count. */
    size_t compared;
    size_t not_compared; /* as where a side lacks the row, or has no value for it */
    size_t regressions;

    struct gap gap; /* the first. With one, the gate can't pass */

    /* It is more wary than `regressions`, since a bisection can't recover from a wrong answer. */
    enum gate_outcome outcome;
    const char *reason;
};

/* Where a side measured only chosen points, what it left out is counted, but has no row. */
struct gate gate_judge(struct arena *arena, const struct pairings *pairings,
                       const struct compare_scope *scope, bool counts_points);

/* For --fail-on-regression, to which noise is no reason to fail. */
bool gate_lets_pass(const struct gate *gate);

/* "good", "regression" or "cannot tell". */
const char *gate_outcome_name(enum gate_outcome outcome);

#endif
