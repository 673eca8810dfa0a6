/* What to install or set when a card is missing from the list. */
#ifndef WAVEPROBE_CLI_ADVICE_H
#define WAVEPROBE_CLI_ADVICE_H

#include "engine/inventory.h"

#include <stdio.h>

/* Prints nothing where there is a GPU and every platform has a device. */
void advice_print(struct arena *arena, const struct inventory *inventory, FILE *stream);

#endif
