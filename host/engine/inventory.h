/* The devices on this machine, as listed by workers, and the choice among them. */
#ifndef WAVEPROBE_ENGINE_INVENTORY_H
#define WAVEPROBE_ENGINE_INVENTORY_H

#include "results/properties.h"

struct inventory_entry {
    int platform;
    int device;
    struct properties properties;
    const char *problem; /* why it can't be used; NULL where it can */
};

struct entry_list {
    struct inventory_entry *items;
    size_t count;
};

struct inventory {
    struct entry_list devices;        /* a device's index is its place here */
    struct entry_list idle_platforms; /* those that gave no device */
};

/* A driver that crashes or hangs costs its own entry, and the listing goes on after it. */
bool inventory_take(struct arena *arena, double timeout_s, struct inventory *inventory,
                    struct error *error);

/* Fails with "no usable device" unless there is one. */
bool inventory_require_usable(const struct inventory *inventory, struct error *error);

/* Each choice is an index, part of a name or "all". With none, the best device is chosen. */
bool inventory_choose(struct arena *arena, const struct inventory *inventory,
                      const struct text_list *choices, struct entry_list *chosen,
                      struct error *error);

#endif
