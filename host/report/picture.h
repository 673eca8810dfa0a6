/* A picture of the chip, as SVG. It is drawn from the findings alone: no driver's claim and no
 * documented value is in it. What was not found is grey, or left out. */
#ifndef WAVEPROBE_REPORT_PICTURE_H
#define WAVEPROBE_REPORT_PICTURE_H

#include "analysis/saved_run.h"

#include <stdio.h>

#define PICTURE_FILE "chip.svg"

/* One <svg> element, which is also a whole file. It has its own background, and needs no styles. */
void picture_print(const struct saved_run *run, FILE *stream);

/* Writes it in that folder, unless a person's own file has the name. */
bool picture_write(struct arena *arena, const struct saved_run *run, const char *folder,
                   const char *name, struct error *error);

#endif
