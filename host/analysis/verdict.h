/* The verdict on each finding or curve point of a comparison. */
#ifndef WAVEPROBE_ANALYSIS_VERDICT_H
#define WAVEPROBE_ANALYSIS_VERDICT_H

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
bool verdict_has_moved(enum verdict verdict);

/* What a row says to someone who is looking for a regression. */
enum bearing {
    BEARING_NONE, /* as where the old side had no value to lose */
    BEARING_CLEARS,
    BEARING_DOUBT,
    BEARING_REGRESSION,
};

struct compared {
    const char *probe;
    const char *name;
    const struct curve_point *point; /* where it lies, and its note; NULL for a finding */

    /* Each side's typical value, or its status. The name is NULL on a side that lacks it. */
    struct finding sides[2];
    struct estimate percent;
    enum verdict verdict;
    enum bearing bearing;
    const char *note;
    bool more_runs_would_tell;
    bool may_have_drifted[2];
};

struct compared_list {
    struct compared *items;
    size_t count;
};

/* Rows that are judged together, to limit false alarms. Each has the change with its index. */
struct family {
    struct compared_list rows;
    struct {
        struct change *items;
        size_t count;
    } changes;
};

/* `found` holds what each side's runs say of one thing, and not both may be empty. The pointer
 * holds until the next row is added. */
struct compared *family_add(struct arena *arena, const struct pairing *pairing,
                            const struct findings *found, struct family *family);

/* For a row that has its verdict already. */
void family_add_settled(struct arena *arena, struct compared row, struct family *family);

/* Gives every row its verdict. */
void family_judge(struct family *family, double threshold_percent);

/* The other two have the same rows, from drift_remove(). An unclear row is settled if it has moved
 * without the drift, and far enough the same way without the stalls. It then shows its figures
 * without the stalls. */
void family_settle_by(struct arena *arena, struct family *family,
                      const struct family *without_stalls, const struct family *without_drift,
                      double threshold_percent);

#endif
