/* A comparison in words, as CSV and as JSON. */
#ifndef WAVEPROBE_REPORT_COMPARISON_H
#define WAVEPROBE_REPORT_COMPARISON_H

#include "analysis/gate.h"

#include <stdio.h>

void comparison_print(struct arena *arena, const struct gate *gate, FILE *stream);

/* Prints nothing where both sides are of one device. */
void comparison_print_device_notice(struct arena *arena, const struct pairing *pairing,
                                    FILE *stream);

/* "+1.5% (-0.2 to +3.1)"; empty where there is no figure. */
const char *comparison_change_in_words(struct arena *arena, struct estimate percent);

/* "peak.int32", or "fp64.fp32, shape 7 (12 x float16, a*b+c)". */
const char *comparison_title(struct arena *arena, const char *probe, const char *name,
                             const struct curve_point *point);

/* These two are in comparison_data.c. */
void comparison_print_csv(struct arena *arena, const struct gate *gate, FILE *stream);
const char *comparison_json(struct arena *arena, const struct gate *gate);

#endif
