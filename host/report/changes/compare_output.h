/* A comparison in words. */
#ifndef WAVEPROBE_CHANGES_COMPARE_OUTPUT_H
#define WAVEPROBE_CHANGES_COMPARE_OUTPUT_H

#include "compare/gate.h"

#include <stdio.h>

void compare_print(struct arena *arena, const struct gate *gate, FILE *stream);

/* Says where the sides are of different devices, or only some runs were made on a battery. */
void compare_print_notices(const struct pairing *pairing, FILE *stream);

/* "+1.5% (-0.2 to +3.1)"; empty where there is no figure. */
const char *compare_change_in_words(struct arena *arena, struct estimate percent);

/* "peak.int32", or "fp64.fp32, shape 7 (12 x float16, a*b+c)". */
const char *compare_row_title(struct arena *arena, const char *probe, const char *name,
                              const struct curve_point *point);

#endif
