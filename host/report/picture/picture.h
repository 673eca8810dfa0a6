/* A picture of the chip, as SVG. It is drawn from the findings alone: no driver's claim and no
 * documented value is in it. What was not found is grey, or left out. */
#ifndef WAVEPROBE_PICTURE_PICTURE_H
#define WAVEPROBE_PICTURE_PICTURE_H

#include "results/guard.h"
#include "runs/saved_run.h"

#include <stdio.h>

#define PICTURE_FILE "chip.svg"

/* One <svg> element, which is also a whole file. It has its own background, and needs no styles. */
void picture_print(const struct saved_run *run, FILE *stream);

/* Writes it in the ledger's folder. */
bool picture_write(struct ledger *ledger, const struct saved_run *run, const char *name,
                   struct error *error);

#endif
