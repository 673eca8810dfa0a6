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
    const char *uuid; /* NULL or empty where the driver gives none */

    /* The same card under a further API, which is not listed by itself; NULL for none. */
    struct inventory_entry *twin;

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

/* The entry through which that API reaches the card, or NULL where it doesn't. */
const struct inventory_entry *entry_through(const struct inventory_entry *entry, enum api api);

/* As a set of API_BIT(). */
unsigned entry_apis(const struct inventory_entry *entry);

/* "opencl", "opengl" or "opencl opengl". */
const char *entry_api_ids(struct arena *arena, const struct inventory_entry *entry);

/* How a worker for that API sees the drivers. The card must have the API. */
struct driver_view entry_view(const struct inventory_entry *entry, enum api api);

/* Why the probe can't run on the card with those build options, or NULL where it can. */
const char *entry_refusal(struct arena *arena, const struct inventory_entry *entry,
                          const struct probe *probe, const char *build_options);

/* A software renderer with only a further API is no card, and runs only where it is named. */
bool entry_must_be_named(const struct inventory_entry *entry);

#endif
