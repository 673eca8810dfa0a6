/* How a message names one point of a curve. */
#ifndef WAVEPROBE_RESULTS_POINT_NAME_H
#define WAVEPROBE_RESULTS_POINT_NAME_H

#include "results/curves.h"

/* Words in the note of a point whose source a person has edited. The second is there too where the
 * kernel's output can't show that the edit has kept all of its work. */
#define POINT_EDITED "edited"
#define POINT_UNPROVEN "unproven"

bool point_note_has(const char *note, const char *word);

/* "global at 32 MiB", "linear at 8 work-items" or "fp32, shape 7". */
const char *point_name(struct arena *arena, const char *series, double x, const char *x_unit);

/* "fp32:7". After its probe's id and a dot, it is what `run --point` takes. */
const char *point_key(struct arena *arena, const char *series, double x);

/* "8 x float16, fma", from the note of a point that has a value. It may be empty. */
const char *point_kernel(struct arena *arena, const char *note);

/* The point's name, and in brackets any kernel that such a note describes. */
const char *point_title(struct arena *arena, const struct curve_point *point, const char *note);

#endif
