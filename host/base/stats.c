#include "base/stats.h"

#include <math.h>
#include <stdlib.h>

struct estimate estimate_none(void)
{
    return estimate_exact(NAN);
}

struct estimate estimate_exact(double value)
{
    return (struct estimate){value, value, value};
}

struct estimate estimate_scaled(struct estimate estimate, double factor)
{
    return (struct estimate){estimate.value * factor, estimate.low * factor,
                             estimate.high * factor};
}

struct estimate estimate_inverse(struct estimate estimate)
{
    return (struct estimate){1 / estimate.value, 1 / estimate.high, 1 / estimate.low};
}

static double clamped(double value, double least, double most)
{
    return isnan(value) ? value : fmax(least, fmin(value, most));
}

struct estimate estimate_clamped(struct estimate estimate, double least, double most)
{
    return (struct estimate){clamped(estimate.value, least, most),
                             clamped(estimate.low, least, most),
                             clamped(estimate.high, least, most)};
}

struct estimate estimate_difference(struct estimate larger, struct estimate smaller)
{
    double difference = larger.value - smaller.value;
    double down = hypot(larger.value - larger.low, smaller.high - smaller.value);
    double up = hypot(larger.high - larger.value, smaller.value - smaller.low);
    return (struct estimate){difference, difference - down, difference + up};
}

struct estimate estimate_ratio(struct estimate numerator, struct estimate denominator)
{
    /* Independent errors add in quadrature; on a log scale, each side keeps its own skew. */
    double ratio = numerator.value / denominator.value;
    double down =
        hypot(log(numerator.value / numerator.low), log(denominator.high / denominator.value));
    double up =
        hypot(log(numerator.high / numerator.value), log(denominator.value / denominator.low));
    return (struct estimate){ratio, ratio / exp(down), ratio * exp(up)};
}

struct estimate estimate_reaching(struct estimate estimate, struct estimate other)
{
    estimate.low = other.low < estimate.low ? other.low : estimate.low;
    estimate.high = other.high > estimate.high ? other.high : estimate.high;
    return estimate;
}

double estimate_spread(struct estimate estimate)
{
    return (estimate.high - estimate.low) / (2 * fabs(estimate.value));
}

static int compare_numbers(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double stats_median(double *values, size_t count)
{
    if (count == 0) {
        return NAN;
    }
    qsort(values, count, sizeof(*values), compare_numbers);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

double stats_quantile(double *values, size_t count, double share)
{
    return isnan(stats_median(values, count)) ? NAN : values[(size_t)(share * (double)(count - 1))];
}

/* The sign test: how many values can go from each end while each tail stays within 2.5%. */
static size_t values_to_trim(size_t count)
{
    double log_chance = -(double)count * log(2);
    double tail = exp(log_chance);
    for (size_t trimmed = 0;; trimmed++) {
        log_chance += log((double)(count - trimmed) / (double)(trimmed + 1));
        tail += exp(log_chance);
        if (tail > 0.025) {
            return trimmed;
        }
    }
}

struct estimate stats_median_estimate(double *values, size_t count)
{
    struct estimate estimate = {stats_median(values, count), NAN, NAN};
    if (count >= STATS_MIN_COUNT) {
        size_t trimmed = values_to_trim(count);
        estimate.low = values[trimmed];
        estimate.high = values[count - 1 - trimmed];
    }
    return estimate;
}

/* With t = sqrt(degrees) tan(angle), the density is a power of the angle's cosine. */
static double t_mass_from(double angle, double degrees)
{
    enum {
        STEPS = 100
    };
    double step = (acos(0) - angle) / (double)STEPS;
    double sum = 0;
    for (int i = 0; i < STEPS; i++) {
        sum += pow(cos(angle + (i + 0.5) * step), degrees - 1);
    }
    return sum * step;
}

/* Each value is slow to work out, and a few are needed for every point. */
static double t_95(size_t degrees)
{
    static double known[64];
    if (degrees >= sizeof(known) / sizeof(*known)) {
        return stats_t_critical(0.05, (double)degrees);
    }
    if (known[degrees] == 0) {
        known[degrees] = stats_t_critical(0.05, (double)degrees);
    }
    return known[degrees];
}

struct estimate stats_first_half_mean(const double *values, size_t count)
{
    size_t half = (count + 1) / 2;
    double sum = 0;
    for (size_t i = 0; i < half; i++) {
        sum += values[i];
    }
    struct estimate mean = {sum / (double)half, NAN, NAN};
    if (count < STATS_MIN_COUNT) {
        return mean;
    }
    /* Each value that was left out counts as the last that was kept. */
    double centre = (sum + (double)(count - half) * values[half - 1]) / (double)count;
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        squares += pow(values[i < half ? i : half - 1] - centre, 2);
    }
    double degrees = (double)half - 1;
    double reach = t_95((size_t)degrees) * sqrt(squares / (double)half / degrees);
    return (struct estimate){mean.value, mean.value - reach, mean.value + reach};
}

/* Student's prediction interval, on a log scale. Timings stray further one way than the other, so
 * each side goes by the values on that side. */
struct estimate stats_next_median(double *values, size_t count)
{
    double median = stats_median(values, count);
    double squares[2] = {0, 0};
    for (size_t i = 0; i < count; i++) {
        squares[values[i] > median] += 2 * pow(log(values[i] / median), 2);
    }
    double degrees = (double)count - 1;
    double reach = t_95((size_t)degrees) * sqrt(2 / (double)count / degrees);
    return (struct estimate){median, median / exp(reach * sqrt(squares[0])),
                             median * exp(reach * sqrt(squares[1]))};
}

double stats_t_p_value(double t, double degrees)
{
    return t_mass_from(atan(fabs(t) / sqrt(degrees)), degrees) / t_mass_from(0, degrees);
}

double stats_t_critical(double p_value, double degrees)
{
    double wanted = p_value * t_mass_from(0, degrees);
    double low = 0;
    double high = acos(0);
    for (int i = 0; i < 16; i++) {
        double middle = (low + high) / 2;
        *(t_mass_from(middle, degrees) > wanted ? &low : &high) = middle;
    }
    return sqrt(degrees) * tan(high);
}

bool stats_within(double value, double target, double factor)
{
    return value <= target * factor && value >= target / factor;
}

unsigned stats_gcd(unsigned a, unsigned b)
{
    while (b != 0) {
        unsigned rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
