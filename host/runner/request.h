/* What one run is to measure, and on which device. */
#ifndef WAVEPROBE_RUNNER_REQUEST_H
#define WAVEPROBE_RUNNER_REQUEST_H

#include "probe/experiment.h"
#include "runner/inventory.h"

struct probe_list {
    const struct probe **items;
    size_t count;
};

/* The APIs that they need, as a set of API_BIT(). */
unsigned probe_list_apis(struct probe_list list);

struct run_request {
    const struct inventory_entry *device;
    struct probe_list probes;
    const char *folder;
    const char *started_utc;
    const char *label;
    enum effort effort;
    uint32_t seed;
    double timeout_s;
    unsigned wave_mode;  /* 32 or 64; 0 leaves the driver as it is */
    unsigned duration_s; /* of a time series; 0 for the effort's own */
    struct experiment experiment;
    const char *cache_folder; /* for the kernels that the driver builds; NULL for its usual one */
    struct properties notes;  /* further rows for run.csv */

    /* `fraction` is of this run. `probe` is NULL while kernels are built ahead. */
    void (*show_progress)(void *context, const char *probe, double fraction);
    void *context;
};

#endif
