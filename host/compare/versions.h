/* Many runs, sorted into one list of driver versions for each device. */
#ifndef WAVEPROBE_COMPARE_VERSIONS_H
#define WAVEPROBE_COMPARE_VERSIONS_H

#include "runs/saved_run.h"

struct version {
    struct saved_run merged; /* from its repeats */
    const char *name;        /* the driver's version and any label; no other in its list has it */
};

/* One device under one platform, wave mode and experiment. */
struct version_list {
    const char *device;
    const char *driver;
    struct version *items; /* the oldest first */
    size_t count;
};

struct version_lists {
    struct version_list *items;
    size_t count;
};

struct version_lists version_lists_of(struct arena *arena, const struct saved_runs *runs);

/* Below 0 where the first is the earlier: 9.2 < 10.0-rc1 < 10.0 < 10.0.1. What follows the number,
 * such as a commit's hash, is not compared. */
int versions_compare(const char *first, const char *second);

#endif
