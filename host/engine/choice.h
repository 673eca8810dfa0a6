/* Which devices a run is for. */
#ifndef WAVEPROBE_ENGINE_CHOICE_H
#define WAVEPROBE_ENGINE_CHOICE_H

#include "engine/inventory.h"

/* Fails with "no usable device" unless there is one. */
bool choice_require_usable(const struct inventory *inventory, struct error *error);

/* Each choice is an index, part of a name or "all". With none, the best device is chosen. */
bool choice_of_devices(struct arena *arena, const struct inventory *inventory,
                       const struct text_list *choices, struct entry_list *chosen,
                       struct error *error);

#endif
