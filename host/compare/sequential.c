#include "compare/sequential.h"

#include <math.h>

/* One difference is left out at each end for every so many. */
#define COUNT_FOR_EACH_TRIM 7

/* The variance of the effects that the mixture is over, in units of the noise's. Any value gives a
 * valid test. This one gives the narrowest intervals for about five differences. */
#define MIXTURE_VARIANCE 8.0

#define INTERVAL_LEVEL 0.05

/* The inverse of how much better the mixture explains that t than no effect does. */
static double p_value_of(double t, double count)
{
    double scale = 1 + MIXTURE_VARIANCE * count;
    double share = t * t / (count - 1);
    return fmin(1, sqrt(scale) * pow((1 + share / scale) / (1 + share), count / 2));
}

/* The t that has that p-value; NaN where none has. */
static double critical_t(double p_value, double count)
{
    double scale = 1 + MIXTURE_VARIANCE * count;
    double gain = pow(sqrt(scale) / p_value, 2 / count);
    return gain < scale ? sqrt((count - 1) * (gain - 1) / (1 - gain / scale)) : NAN;
}

struct sequential_result sequential_test(double *differences, size_t count, double least_noise)
{
    size_t trimmed = count / COUNT_FOR_EACH_TRIM;
    double kept = (double)(count - 2 * trimmed);
    stats_median(differences, count);
    double least = differences[trimmed];
    double most = differences[count - trimmed - 1];
    double sum = 0;
    for (size_t i = trimmed; i < count - trimmed; i++) {
        sum += differences[i];
    }
    double centre = sum / kept;
    if (count < 2) {
        return (struct sequential_result){{centre, NAN, NAN}, 1};
    }
    /* For the spread, those that were left out count as the nearest that was kept. */
    double mean = (sum + (double)trimmed * (least + most)) / (double)count;
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        squares += pow(fmax(least, fmin(differences[i], most)) - mean, 2);
    }
    double error = fmax(sqrt(squares / (kept - 1)), least_noise) / sqrt(kept);
    double reach = critical_t(INTERVAL_LEVEL, kept) * error;
    return (struct sequential_result){{centre, centre - reach, centre + reach},
                                      p_value_of(centre / error, kept)};
}
