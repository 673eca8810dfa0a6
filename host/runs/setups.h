/* The set-ups that are shown side by side. Each is one run, merged from its repeats. */
#ifndef WAVEPROBE_RUNS_SETUPS_H
#define WAVEPROBE_RUNS_SETUPS_H

#include "runs/saved_run.h"

struct setups {
    struct saved_run *items;
    size_t count;
    const char **names; /* short, and all different */
    const struct saved_runs *unmerged;
};

struct setups setups_of(struct arena *arena, const struct saved_runs *runs);

#endif
