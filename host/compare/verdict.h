/* The verdict on each finding or curve point of a comparison. */
#ifndef WAVEPROBE_COMPARE_VERDICT_H
#define WAVEPROBE_COMPARE_VERDICT_H

#include "compare/pairing.h"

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
bool verdict_has_moved(enum verdict verdict);

/* Whether a row shows a regression. */
enum regression {
    REGRESSION_NOT_APPLICABLE, /* as where the old side had no value to lose */
    REGRESSION_RULED_OUT,
    REGRESSION_POSSIBLE,
    REGRESSION_FOUND,
};

struct verdict_row {
    const char *probe;
    const char *name;
    const struct curve_point *point; /* where it lies, and its kernel; NULL for a finding */

    /* Each side's typical value, or its status. The name is NULL on a side that lacks it. */
    struct finding sides[2];
    struct estimate percent;
    enum verdict verdict;
    enum regression regression;
    const char *note;
    bool is_judged;        /* values of both sides were compared, or a value has come or gone */
    bool fails_more_often; /* it fails in some runs of both sides, and in more of the new ones */
    bool more_runs_would_tell;
    bool is_borderline; /* further runs could well put it on the other side of the threshold */

    /* Whoever adds the row sets these, as they are the same for all rows of a probe. */
    bool may_have_drifted[2];

    bool counts; /* towards the gate's outcome; the gate sets it */
};

struct verdict_rows {
    struct verdict_row *items;
    size_t count;
};

/* Rows that are judged together, to limit false alarms. Each has the change with its index. */
struct family {
    struct verdict_rows rows;
    struct {
        struct change *items;
        size_t count;
    } changes;
};

/* `found` holds what each side's runs say of one thing. At most one side may be empty. Where the
 * sides took turns, `in_pairs` holds the values that were measured together, index by index; else
 * it may be NULL. The pointer holds until the next row is added. */
struct verdict_row *family_add(struct arena *arena, const struct pairing *pairing,
                               const struct findings *found, const struct findings *in_pairs,
                               struct family *family);

/* For a row that has its verdict already. */
void family_add_judged(struct arena *arena, struct verdict_row row, struct family *family);

/* Gives every row its verdict. */
void family_judge(struct family *family, double threshold_percent);

/* Tests the unclear rows again. The other two families hold the same rows, made from what
 * drift_remove() gives. A row has moved if it has clearly done so without the drift, and has also
 * gone far enough the same way without the stalls. It then shows its values without the stalls. */
void family_resolve_without_drift(struct arena *arena, struct family *family,
                                  const struct family *without_stalls,
                                  const struct family *without_drift, double threshold_percent);

#endif
