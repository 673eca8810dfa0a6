/* Modelled curves, at the points that a probe really plans. */
#ifndef WAVEPROBE_TESTS_MODEL_H
#define WAVEPROBE_TESTS_MODEL_H

#include "testing.h"

#define MODEL_TRIALS 200

/* The y of a point on the modelled device; NaN leaves the point out. */
typedef double model_function(const struct point *point, const void *device);

struct curves model_curves(const char *probe, enum effort effort, model_function *model,
                           const void *device);

/* Each y is off by a normal error, with that share as its standard deviation. */
struct curves model_blur(const struct curves *curves, double noise);

void model_add(struct curves *curves, const char *series, double x, double y);

struct finding model_finding(const char *probe, const struct curves *curves, const char *name);

/* Over many noisy copies the answer is never another, and is missing from at most 2%. */
void assert_inferred(const char *probe, const struct curves *curves, double noise, const char *name,
                     double answer);

/* Over many noisy copies there is never an answer. */
void assert_declined(const char *probe, const struct curves *curves, double noise,
                     const char *name);

/* The same, where each y is drawn from one wide range. */
void assert_declines_pure_noise(const char *probe, const char *name);

#endif
