#include "compare/significance.h"

#include "base/arena.h"
#include "compare/sequential.h"

#include <math.h>
#include <stdlib.h>

#define SIGNIFICANCE_LEVEL 0.03
/* Clocks and temperatures move a card by less than this from day to day. */
#define MIN_EFFECT 1.03
/* A figure is level only where its interval rules out a change this large. */
#define LEVEL_BAND 1.05
/* Like runs on a shared machine have differed by 1.4 times. So a change counts as gross only above
 * the first factor, and only where the two sides' intervals are apart by the second. */
#define GROSS_EFFECT 1.6
#define GROSS_GAP 1.2
/* Bounds on a run's standard deviation, as a logarithm. */
#define LEAST_NOISE 0.002
#define MOST_NOISE 0.5
/* What the other figures can add to one figure's degrees of freedom. */
#define MAX_PRIOR_DEGREES 20

struct test {
    struct change *change;
    double degrees; /* of freedom */
    double between; /* the variance between runs */
    double within; /* the variance that the runs' own intervals imply: the least that is credible */
    double p_value;
};

/* What the figures of a family say of each other's noise. */
struct prior {
    double variance;
    double degrees;
};

/* That of the typical run. One run with a wide interval already adds to the variance between runs.
 */
static double variance_within(const struct estimates *values)
{
    struct arena arena = {0};
    double *variances = arena_alloc(&arena, values->count, sizeof(*variances));
    for (size_t i = 0; i < values->count; i++) {
        double width = log(values->items[i].high / values->items[i].low);
        variances[i] = isnan(width) ? 0 : pow(fmin(width / (2 * 1.96), MOST_NOISE), 2);
    }
    double median = stats_median(variances, values->count);
    arena_free(&arena);
    return median;
}

static struct test measure(struct change *change)
{
    struct test test = {.change = change, .degrees = -2};
    for (int side = OLD; side <= NEW; side++) {
        const struct estimates *values = &change->sides[side];
        double mean = 0;
        for (size_t i = 0; i < values->count; i++) {
            mean += log(values->items[i].value) / (double)values->count;
        }
        for (size_t i = 0; i < values->count; i++) {
            test.between += pow(log(values->items[i].value) - mean, 2);
        }
        test.within += variance_within(values) * (double)values->count;
        change->centres[side] = exp(mean);
        test.degrees += (double)values->count;
    }
    test.within /= test.degrees + 2;
    test.between = fmax(test.between / fmax(test.degrees, 1), LEAST_NOISE * LEAST_NOISE);
    change->ratio = (struct estimate){change->centres[NEW] / change->centres[OLD], NAN, NAN};
    return test;
}

/* The logarithm of a sample variance falls short by this on average, and has this variance. */
static double log_bias(double degrees)
{
    return 1 / degrees + 1 / (3 * degrees * degrees);
}

static double log_variance(double degrees)
{
    return 2 / degrees + 2 / pow(degrees, 2) + 4 / (3 * pow(degrees, 3));
}

/* Smyth's moderated variances (2004). Where all figures are about as noisy, each borrows much from
 * the rest. Where some are far noisier than others, each stands nearly alone. Each borrows half
 * of what his model allows, since real noise doesn't follow the model. */
static struct prior find_prior(const struct test *tests, size_t count)
{
    double mean = 0;
    double excess = 0;
    if (count < 3) {
        return (struct prior){0, 0};
    }
    for (size_t i = 0; i < count; i++) {
        mean += (log(tests[i].between) + log_bias(tests[i].degrees)) / (double)count;
    }
    for (size_t i = 0; i < count; i++) {
        excess += pow(log(tests[i].between) + log_bias(tests[i].degrees) - mean, 2) /
                      (double)(count - 1) -
                  log_variance(tests[i].degrees) / (double)count;
    }
    double degrees = fmin(fmin(MAX_PRIOR_DEGREES, (double)count), 1 / fmax(excess, 1e-3));
    return (struct prior){exp(mean - log_bias(2 * degrees + 1)), degrees};
}

/* The change, in percent of the old figure, that a ratio stands for. */
static double change_percent(const struct change *change, double ratio)
{
    return 100 * (ratio - 1) * change->centres[OLD] /
           fmax(0, change->centres[OLD] - change->offset);
}

/* A figure that can be 0 may have no percentage to speak of, so the usual band holds for it too. */
static void find_bounds(struct change *change, double threshold_percent)
{
    bool has_band = isnan(threshold_percent) || change->offset > 0;
    change->is_bounded[FALL] = (has_band && change->ratio.low >= 1 / LEVEL_BAND) ||
                               change_percent(change, change->ratio.low) >= -threshold_percent;
    change->is_bounded[RISE] = (has_band && change->ratio.high <= LEVEL_BAND) ||
                               change_percent(change, change->ratio.high) <= threshold_percent;
    if (change->is_bounded[FALL] && change->is_bounded[RISE]) {
        change->direction = DIRECTION_LEVEL;
    }
}

static void run_test(struct test *test, struct prior prior)
{
    struct change *change = test->change;
    double degrees = test->degrees + prior.degrees;
    double variance = fmax(
        test->within, (test->degrees * test->between + prior.degrees * prior.variance) / degrees);
    double error = sqrt(variance / (double)change->sides[OLD].count +
                        variance / (double)change->sides[NEW].count);
    double reach = exp(stats_t_critical(0.05, degrees) * error);
    test->p_value = stats_t_p_value(log(change->ratio.value) / error, degrees);
    change->ratio.low = change->ratio.value / reach;
    change->ratio.high = change->ratio.value * reach;
}

/* Pairs have no use for a prior, or for each run's own interval: most of that is the wandering of
 * the machine, which they share. */
static void run_paired_test(struct arena *arena, struct test *test)
{
    struct change *change = test->change;
    size_t count = change->sides[OLD].count;
    double *differences = arena_alloc(arena, count, sizeof(*differences));
    for (size_t i = 0; i < count; i++) {
        differences[i] = log(change->sides[NEW].items[i].value / change->sides[OLD].items[i].value);
    }
    struct sequential_result result = sequential_test(differences, count, LEAST_NOISE);
    test->p_value = result.p_value;
    change->ratio = (struct estimate){exp(result.centre.value), exp(result.centre.low),
                                      exp(result.centre.high)};
    change->centres[NEW] = change->centres[OLD] * change->ratio.value;
}

/* A figure that can be 0 must also move by as much as a gross fall from its full scale would. */
static bool is_large(const struct change *change)
{
    double lower = fmin(change->centres[OLD], change->centres[NEW]) - change->offset;
    double upper = fmax(change->centres[OLD], change->centres[NEW]) - change->offset;
    return upper > GROSS_EFFECT * lower && upper - lower >= (1 - 1 / GROSS_EFFECT) * change->offset;
}

static bool is_gross(const struct change *change)
{
    const struct estimates *lower = &change->sides[change->ratio.value > 1 ? OLD : NEW];
    const struct estimates *upper = &change->sides[change->ratio.value > 1 ? NEW : OLD];
    double top = 0;
    double bottom = INFINITY;
    for (size_t i = 0; i < lower->count; i++) {
        top = fmax(top, fmax(lower->items[i].value, lower->items[i].high));
    }
    for (size_t i = 0; i < upper->count; i++) {
        bottom = fmin(bottom, fmin(upper->items[i].value, upper->items[i].low));
    }
    return is_large(change) && bottom >= GROSS_GAP * top;
}

static bool is_beyond_threshold(const struct change *change, double ratio, double threshold_percent)
{
    return isnan(threshold_percent) ? !stats_within(ratio, 1, MIN_EFFECT)
                                    : fabs(change_percent(change, ratio)) > threshold_percent;
}

static void declare_moved(struct change *change, double threshold_percent)
{
    if (is_beyond_threshold(change, change->ratio.value, threshold_percent)) {
        change->direction = change->ratio.value > 1 ? DIRECTION_UP : DIRECTION_DOWN;
    }
}

static bool is_settled(const struct change *change, double threshold_percent)
{
    if (change->direction < DIRECTION_UP) {
        return change->direction == DIRECTION_LEVEL &&
               !is_beyond_threshold(change, change->ratio.value, threshold_percent);
    }
    double nearer = change->direction == DIRECTION_UP ? change->ratio.low : change->ratio.high;
    return (nearer - 1) * (change->ratio.value - 1) > 0 &&
           is_beyond_threshold(change, nearer, threshold_percent);
}

static int compare_p_values(const void *left, const void *right)
{
    double a = ((const struct test *)left)->p_value;
    double b = ((const struct test *)right)->p_value;
    return (a > b) - (a < b);
}

void significance_test(struct change *changes, size_t count, double threshold_percent)
{
    struct arena arena = {0};
    struct test *tests = arena_alloc(&arena, count + 1, sizeof(*tests));
    size_t tested = 0;
    for (size_t i = 0; i < count; i++) {
        const struct estimates *sides = changes[i].sides;
        changes[i].direction = DIRECTION_UNCLEAR;
        changes[i].ratio = estimate_none();
        if (sides[OLD].count > 0 && sides[NEW].count > 0) {
            tests[tested] = measure(&changes[i]);
            tested += sides[OLD].count > 1 && sides[NEW].count > 1;
            if (is_gross(&changes[i])) {
                declare_moved(&changes[i], threshold_percent);
            }
        }
    }
    struct prior prior = find_prior(tests, tested);
    for (size_t i = 0; i < tested; i++) {
        if (tests[i].change->is_paired) {
            run_paired_test(&arena, &tests[i]);
        } else {
            run_test(&tests[i], prior);
        }
        find_bounds(tests[i].change, threshold_percent);
    }

    /* Holm's correction */
    qsort(tests, tested, sizeof(*tests), compare_p_values);
    for (size_t i = 0; i < tested && tests[i].p_value * (double)(tested - i) < SIGNIFICANCE_LEVEL;
         i++) {
        declare_moved(tests[i].change, threshold_percent);
    }
    for (size_t i = 0; i < count; i++) {
        changes[i].is_settled = is_settled(&changes[i], threshold_percent);
    }
    arena_free(&arena);
}
