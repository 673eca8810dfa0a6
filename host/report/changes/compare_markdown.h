/* A comparison for a merge request: the outcome, then what moved, with the rest folded away. */
#ifndef WAVEPROBE_CHANGES_COMPARE_MARKDOWN_H
#define WAVEPROBE_CHANGES_COMPARE_MARKDOWN_H

#include "compare/gate.h"

#include <stdio.h>

void compare_print_markdown(struct arena *arena, const struct gate *gate, FILE *stream);

#endif
