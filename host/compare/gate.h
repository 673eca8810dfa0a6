/* The one answer that all of a comparison's rows add up to: did the new side regress? */
#ifndef WAVEPROBE_COMPARE_GATE_H
#define WAVEPROBE_COMPARE_GATE_H

#include "compare/rows.h"

/* One device's rows. */
struct device_comparison {
    const struct pairing *pairing;
    struct verdict_rows findings;
    struct verdict_rows points;
};

enum gate_outcome {
    GATE_GOOD,
    GATE_REGRESSION,
    GATE_CANNOT_TELL,
};

struct gate {
    struct device_comparison *items; /* one for each device */
    size_t count;
    struct compare_scope scope;
    bool counts_points;

    /* Of the rows that count. */
    size_t in_common;
    size_t regressions;

    /* It is more wary than `regressions`, since a bisection can't recover from a wrong answer. */
    enum gate_outcome outcome;
    const char *reason;
};

struct gate gate_judge(struct arena *arena, const struct pairings *pairings,
                       const struct compare_scope *scope, bool counts_points);

/* "good", "regression" or "cannot tell". */
const char *gate_outcome_name(enum gate_outcome outcome);

#endif
