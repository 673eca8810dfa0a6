/* Estimates and their intervals. Timings have long tails, which none of these is moved by. */
#ifndef WAVEPROBE_BASE_STATS_H
#define WAVEPROBE_BASE_STATS_H

#include <stdbool.h>
#include <stddef.h>

/* With fewer values, even their whole range holds the median less than 95% of the time. */
#define STATS_MIN_COUNT 6

/* A value and its 95% interval. What isn't known is NaN. */
struct estimate {
    double value;
    double low;
    double high;
};

struct estimate estimate_none(void);
struct estimate estimate_exact(double value);
struct estimate estimate_scaled(struct estimate estimate, double factor);
struct estimate estimate_inverse(struct estimate estimate);
struct estimate estimate_clamped(struct estimate estimate, double least, double most);

/* Of two independent estimates. A ratio's must be positive. */
struct estimate estimate_difference(struct estimate larger, struct estimate smaller);
struct estimate estimate_ratio(struct estimate numerator, struct estimate denominator);

/* The interval grows to take in all of the other one. An open end stays open. */
struct estimate estimate_reaching(struct estimate estimate, struct estimate other);

/* Half the interval's width, as a share of the value. */
double estimate_spread(struct estimate estimate);

/* These sort `values`, and give NaN for none. The quantile is one of the values. */
double stats_quantile(double *values, size_t count, double share);
double stats_median(double *values, size_t count);
struct estimate stats_median_estimate(double *values, size_t count);

/* Of rising values. The interval is a trimmed mean's (Tukey and McLaughlin, 1963). */
struct estimate stats_first_half_mean(const double *values, size_t count);

/* The median of at least two positive values, which it sorts. The interval is for the median of as
 * many new ones. */
struct estimate stats_next_median(double *values, size_t count);

/* Student's t: the two-sided p-value of t, and the t that has a given p-value. */
double stats_t_p_value(double t, double degrees_of_freedom);
double stats_t_critical(double p_value, double degrees_of_freedom);

/* Whether `value` is within that factor of `target`, on either side. */
bool stats_within(double value, double target, double factor);

unsigned stats_gcd(unsigned a, unsigned b);

#endif
