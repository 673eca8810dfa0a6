/* The host's side of kernels/occupancy.cl. */
#ifndef WAVEPROBE_WORK_RESIDENCY_H
#define WAVEPROBE_WORK_RESIDENCY_H

#include "probe/probe.h"

#define RESIDENCY_MAX_LIVE_VALUES 192

struct residency_params {
    size_t groups; /* each of WORKLOAD_GROUP_ITEMS */
    unsigned live_values;
    size_t local_bytes; /* for each group; 0 for as little as will do */
};

/* Adds a point whose y is the launch's time for each load of a group's chase. */
struct point *residency_add(struct plan *plan, const char *series, double x, const char *x_unit,
                            struct residency_params params);

#endif
