/* A test of whether differences are centred on 0, which may be looked at after each new one.
 *
 * A plain t-test that is repeated until it passes is bound to pass in the end. This is the Gaussian
 * mixture form of it (Wang and Ramdas, 2023), whose level and interval hold for all the looks
 * together. It is applied to a trimmed mean (Tukey and McLaughlin, 1963), since one process in many
 * runs at a speed of its own. */
#ifndef WAVEPROBE_COMPARE_SEQUENTIAL_H
#define WAVEPROBE_COMPARE_SEQUENTIAL_H

#include "base/stats.h"

struct sequential_result {
    struct estimate centre; /* it has no interval where the differences are too few for one */
    double p_value;
};

/* Sorts the differences, of which there must be one or more. Their standard deviation is taken to
 * be at least `least_noise`. */
struct sequential_result sequential_test(double *differences, size_t count, double least_noise);

#endif
