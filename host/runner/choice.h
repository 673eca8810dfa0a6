/* Which devices a run is for. */
#ifndef WAVEPROBE_RUNNER_CHOICE_H
#define WAVEPROBE_RUNNER_CHOICE_H

#include "runner/inventory.h"

/* What the user has asked for. */
struct wish {
    const struct text_list *names; /* as -d takes them */
    unsigned apis;                 /* of the probes that were named, as a set of API_BIT(); or 0 */
};

/* The most preferred device that passes its trial. NULL, with the error set, where none does. */
const struct inventory_entry *choice_of_default(struct arena *arena, struct inventory *inventory,
                                                unsigned apis, double timeout_s,
                                                struct error *error);

/* Each choice is an index, part of a name or "all". With none, the default is chosen. */
bool choice_of_devices(struct arena *arena, struct inventory *inventory, struct wish wish,
                       double timeout_s, struct entry_list *chosen, struct error *error);

bool choice_includes(const struct entry_list *chosen, const struct inventory_entry *entry);

#endif
