/* Which devices a run is for. */
#ifndef WAVEPROBE_RUNNER_CHOICE_H
#define WAVEPROBE_RUNNER_CHOICE_H

#include "runner/inventory.h"

/* The most preferred device that passes its trial. NULL, with the error set, where none does. */
const struct inventory_entry *choice_of_default(struct arena *arena, struct inventory *inventory,
                                                double timeout_s, struct error *error);

/* Each choice is an index, part of a name or "all". With none, the default is chosen. */
bool choice_of_devices(struct arena *arena, struct inventory *inventory,
                       const struct text_list *choices, double timeout_s, struct entry_list *chosen,
                       struct error *error);

bool choice_includes(const struct entry_list *chosen, const struct inventory_entry *entry);

#endif
