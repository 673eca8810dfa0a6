/* The devices on this machine, as listed by workers. */
#ifndef WAVEPROBE_RUNNER_INVENTORY_H
#define WAVEPROBE_RUNNER_INVENTORY_H

#include "runner/inventory_entry.h"

struct inventory {
    struct entry_list devices;        /* a device's index is its place here */
    struct entry_list idle_platforms; /* those that gave no device */
    struct error *failure; /* why the first API couldn't be listed; NULL where it could */
};

/* For each API, its loader is asked first, and then each driver that it doesn't know or can't
 * reach. A driver that crashes or hangs costs its own entry, and the listing goes on after it. A
 * further API that is missing or broken is never an error. */
bool inventory_take(struct arena *arena, double timeout_s, struct inventory *inventory,
                    struct error *error);

/* The start of an order for a task on that device. */
struct worker_order inventory_order(const struct inventory_entry *entry, enum worker_task task);

/* Whether the device can make a context and build a kernel. Only the first call asks it. */
bool inventory_try(struct arena *arena, double timeout_s, struct inventory_entry *entry);

/* A loader passes in silence over a driver that doesn't load or offers no platform. This adds each
 * such driver to the idle platforms. */
void inventory_find_broken(struct arena *arena, double timeout_s, struct inventory *inventory);

#endif
