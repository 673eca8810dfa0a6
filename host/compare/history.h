/* How each finding has gone through a series of driver versions. */
#ifndef WAVEPROBE_COMPARE_HISTORY_H
#define WAVEPROBE_COMPARE_HISTORY_H

#include "compare/rows.h"
#include "compare/versions.h"

/* What one version says of a finding. */
struct version_value {
    size_t version;        /* its place in the list of versions */
    struct finding merged; /* from the version's repeats */

    /* Against the last earlier version that had an answer, which is `since`. NULL for none. */
    const struct verdict_row *step;
    size_t since;
};

/* One finding, or one curve point. */
struct trend {
    const char *probe;
    const char *name;
    const struct curve_point *point; /* NULL for a finding */
    struct version_value *items;     /* one for each version that has it */
    size_t count;
    const struct verdict_row *overall; /* the last answer against the first; NULL with no two */
};

struct history {
    const struct version_list *versions;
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

bool version_value_has_moved(const struct version_value *value);

#endif
