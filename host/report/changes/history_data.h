/* Histories for programs. */
#ifndef WAVEPROBE_CHANGES_HISTORY_DATA_H
#define WAVEPROBE_CHANGES_HISTORY_DATA_H

#include "compare/history.h"

#include <stdio.h>

void history_print_csv(struct arena *arena, const struct histories *histories, FILE *stream);
void history_print_json(struct arena *arena, const struct histories *histories, FILE *stream);

#endif
