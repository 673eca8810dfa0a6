/* How each finding has gone through a line of driver versions. */
#ifndef WAVEPROBE_ANALYSIS_HISTORY_H
#define WAVEPROBE_ANALYSIS_HISTORY_H

#include "analysis/compare.h"
#include "analysis/lineage.h"

/* What one version says of a finding. */
struct reading {
    size_t version;        /* its place in the lineage */
    struct finding merged; /* from the version's repeats */

    /* Against the last earlier version that had an answer, which is `since`. NULL for none. */
    const struct compared *step;
    size_t since;
};

/* One finding, or one curve point. */
struct trend {
    const char *probe;
    const char *name;
    const struct curve_point *point; /* NULL for a finding */
    struct reading *items;           /* one for each version that has it */
    size_t count;
    const struct compared *overall; /* the last answer against the first; NULL with no two */
};

struct history {
    const struct lineage *lineage;
    struct trend *items;
    size_t count;
};

struct histories {
    struct history *items;
    size_t count;
};

/* Curve points are followed only where a pattern of the scope names them. */
struct histories histories_of(struct arena *arena, const struct saved_runs *runs,
                              const struct compare_scope *scope);

bool reading_has_moved(const struct reading *reading);

#endif
