/* A comparison for programs. */
#ifndef WAVEPROBE_CHANGES_COMPARE_DATA_H
#define WAVEPROBE_CHANGES_COMPARE_DATA_H

#include "compare/gate.h"

#include <stdio.h>

void compare_print_csv(struct arena *arena, const struct gate *gate, FILE *stream);
const char *compare_json(struct arena *arena, const struct gate *gate);

#endif
