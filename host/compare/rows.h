/* The rows of a comparison: each finding and each curve point of a pairing, with its verdict. */
#ifndef WAVEPROBE_COMPARE_ROWS_H
#define WAVEPROBE_COMPARE_ROWS_H

#include "compare/verdict.h"

struct compare_scope {
    struct text_list only;    /* the patterns of compare/selection.h */
    double threshold_percent; /* NaN for the usual limits */
};

/* One device's rows. */
struct device_comparison {
    const struct pairing *pairing;
    struct verdict_rows findings;
    struct verdict_rows points;
};

/* What a run says of the finding of that name or, where `place` is given, of that point. */
bool rows_find_value(const struct saved_run *run, const char *probe, const char *name,
                     const struct curve_point *place, struct finding *found);

/* Both give the most serious verdicts first, and the largest change first. */

/* A probe with points that fail on one side only has a further row, `failed_points`. */
struct verdict_rows rows_for_findings(struct arena *arena, const struct pairing *pairing,
                                      const struct compare_scope *scope);

/* Every curve point of either side, named as in "fp32:7". */
struct verdict_rows rows_for_points(struct arena *arena, const struct pairing *pairing,
                                    const struct compare_scope *scope);

/* Those that the gate has marked, in the same order. */
struct verdict_rows rows_that_count(struct arena *arena, const struct verdict_rows *rows);

#endif
