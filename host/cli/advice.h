/* What to install or set when a card is missing from the list. */
#ifndef WAVEPROBE_CLI_ADVICE_H
#define WAVEPROBE_CLI_ADVICE_H

#include "runner/inventory.h"

#include <stdio.h>

/* Prints nothing where there is a GPU and every platform has a device. */
void advice_print(struct arena *arena, const struct inventory *inventory, FILE *stream);

/* Before a run: why a device that the user may have expected was not taken. */
void advice_on_default(struct arena *arena, struct inventory *inventory,
                       const struct inventory_entry *taken, double timeout_s, FILE *stream);

/* After a run with failures: the devices that were not used, and pass their trial. */
void advice_on_other_devices(struct arena *arena, struct inventory *inventory,
                             const struct entry_list *used, double timeout_s);

/* Names the devices that have one of the `wanted` APIs, where none of those in use has it. */
void advice_on_missing_apis(const struct entry_list *devices, const struct entry_list *used,
                            unsigned wanted);

#endif
