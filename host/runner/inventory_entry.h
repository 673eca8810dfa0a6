/* One device or platform, as a worker listed it. */
#ifndef WAVEPROBE_RUNNER_INVENTORY_ENTRY_H
#define WAVEPROBE_RUNNER_INVENTORY_ENTRY_H

#include "results/properties.h"
#include "runner/supervisor.h"

struct inventory_entry {
    enum api api;
    struct device_place place;
    struct driver_view view; /* the view in which a worker finds it at that place */
    struct properties properties;
    const char *problem; /* why it can't be used; NULL where it can */
    const char *hint;    /* what to do about the problem; NULL where that isn't known */

    /* A device that fails its trial is never the default, but the user may still choose it. */
    bool is_tried;
    const char *trial_failure;
};

struct entry_list {
    struct inventory_entry *items;
    size_t count;
};

#endif
