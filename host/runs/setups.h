/* The set-ups that are shown side by side. Each is one run, merged from its repeats. */
#ifndef WAVEPROBE_RUNS_SETUPS_H
#define WAVEPROBE_RUNS_SETUPS_H

#include "probe/role_lookup.h"
#include "runs/saved_run.h"

/* Beyond so many, each set-up gets a row in place of a column. */
#define SETUPS_MAX_COLUMNS 6

struct setups {
    struct saved_run *items;
    size_t count;
    const char **names; /* short, and all different */
    const struct saved_runs *unmerged;
    struct role_holder sorted_by; /* the finding that ranking_sort() went by; else both are NULL */
};

struct setups setups_of(struct arena *arena, const struct saved_runs *runs);

/* Whether there are more than SETUPS_MAX_COLUMNS. */
bool setups_are_many(const struct setups *setups);

#endif
