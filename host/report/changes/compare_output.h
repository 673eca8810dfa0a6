/* A comparison in words. */
#ifndef WAVEPROBE_CHANGES_COMPARE_OUTPUT_H
#define WAVEPROBE_CHANGES_COMPARE_OUTPUT_H

#include "compare/gate.h"
#include "format/table.h"

#include <stdio.h>

void compare_print(struct arena *arena, const struct gate *gate, FILE *stream);

/* Says where the sides are of different devices, or only some runs were made on a battery. */
struct text_list compare_notices(struct arena *arena, const struct pairing *pairing);
void compare_print_notices(struct arena *arena, const struct pairing *pairing, FILE *stream);

void compare_print_rows(struct arena *arena, const struct verdict_rows *rows, enum table_form form,
                        FILE *stream);

/* The points that have moved, but that don't count towards the gate. */
struct verdict_rows compare_moved_without_counting(struct arena *arena,
                                                   const struct verdict_rows *points);

/* "Old: Radeon RX 580, rusticl 25.0 (5 runs)". */
const char *compare_side_in_words(struct arena *arena, const struct pairing *pairing, int side);

/* "In all: 2 worse, 7 same." */
const char *compare_totals(struct arena *arena, const struct gate *gate,
                           const struct device_comparison *comparison);

/* How much could not be compared, and any gap that this leaves; empty where everything was. */
const char *compare_coverage(struct arena *arena, const struct gate *gate);

/* "+1.5% (-0.2 to +3.1)"; empty where there is no figure. */
const char *compare_change_in_words(struct arena *arena, struct estimate percent);

/* "peak.int32", or "fp64.fp32, shape 7 (12 x float16, a*b+c)". */
const char *compare_row_title(struct arena *arena, const char *probe, const char *name,
                              const struct curve_point *point);

#endif
