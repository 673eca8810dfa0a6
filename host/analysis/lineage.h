/* Many runs, sorted into one line of driver versions for each device. */
#ifndef WAVEPROBE_ANALYSIS_LINEAGE_H
#define WAVEPROBE_ANALYSIS_LINEAGE_H

#include "analysis/saved_run.h"

struct version {
    struct saved_run merged; /* from its repeats */
    const char *name;        /* the driver's version and any label; no other in its line has it */
};

/* One device under one platform, wave mode and experiment. */
struct lineage {
    const char *device;
    const char *driver;
    struct version *items; /* the oldest first */
    size_t count;
};

struct lineages {
    struct lineage *items;
    size_t count;
};

struct lineages lineages_of(struct arena *arena, const struct saved_runs *runs);

/* Below 0 where the first is the earlier: 9.2 < 10.0-rc1 < 10.0 < 10.0.1. What follows the number,
 * such as a commit's hash, is not compared. */
int lineage_compare_versions(const char *first, const char *second);

#endif
