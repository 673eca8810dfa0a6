/* Each card is set against the median of them all, on a log scale. Its noise is taken to be the
 * largest of what its own interval, the typical interval and the spread between the cards imply.
 * Medians keep a second slow card from hiding the first. Student's t, with Bonferroni's allowance
 * for the count of cards and figures, then says how far noise can reach. */
#include "runs/outliers.h"

#include "base/arena.h"

#include <math.h>

/* For a whole verdict. tests/unit/odd_cards.c measures the rate on modelled fleets. */
#define FALSE_ALARM_CHANCE 0.01

/* A smaller difference is not worth a visit to the machine, however sure it is. */
#define LEAST_EFFECT 1.05

/* No standard deviation is taken to be less, since typed and rounded figures can claim none. */
#define LEAST_NOISE 0.01

/* An interval rests on at most eight visits, and so is worth about this many degrees of freedom. */
#define INTERVAL_DEGREES 7

/* Without intervals, fewer cards than this say nothing of their own noise. */
#define LEAST_CARDS_FOR_SPREAD 4

#define NORMAL_95 1.96
#define DEVIATIONS_PER_MAD 1.4826

/* A median has this many times the variance of a mean. */
#define MEDIAN_VARIANCE 1.57

/* The logarithms of the values that can be judged. */
struct sample {
    double *sorted;
    size_t count;
    double typical; /* the standard deviation that the median interval implies; NaN for none */
    double spread;  /* the standard deviation between the cards; 0 for two */
};

static bool has_interval(const struct outlier_entry *entry)
{
    return entry->figure.low > 0 && isfinite(entry->figure.high);
}

static bool is_judged(const struct outlier_entry *entry)
{
    return entry->figure.value > 0 && isfinite(entry->figure.value) && !entry->is_doubtful &&
           (has_interval(entry) || (isnan(entry->figure.low) && isnan(entry->figure.high)));
}

static struct sample sample_of(struct arena *arena, const struct outlier_entry *entries,
                               size_t count)
{
    struct sample sample = {.sorted = arena_alloc(arena, count, sizeof(double))};
    double *work = arena_alloc(arena, count, sizeof(*work));
    size_t intervals = 0;
    for (const struct outlier_entry *entry = entries; entry < entries + count; entry++) {
        if (is_judged(entry)) {
            sample.sorted[sample.count++] = log(entry->figure.value);
        }
        if (is_judged(entry) && has_interval(entry)) {
            work[intervals++] = log(entry->figure.high / entry->figure.low) / (2 * NORMAL_95);
        }
    }
    sample.typical = stats_median(work, intervals);
    double median = stats_median(sample.sorted, sample.count);
    for (size_t i = 0; i < sample.count; i++) {
        work[i] = fabs(sample.sorted[i] - median);
    }
    sample.spread = sample.count > 2 ? DEVIATIONS_PER_MAD * stats_median(work, sample.count) : 0;
    return sample;
}

/* The median of the sample without one value that is in it. */
static double median_without(const struct sample *sample, double own)
{
    size_t lower = (sample->count - 2) / 2;
    size_t upper = (sample->count - 1) / 2;
    return (sample->sorted[lower + (sample->sorted[lower] >= own)] +
            sample->sorted[upper + (sample->sorted[upper] >= own)]) /
           2;
}

/* Only the side of its interval that faces the target counts. fmax() passes over what is NaN. */
static double noise_towards(const struct sample *sample, struct estimate figure, double target)
{
    double end = log(figure.value) < target ? figure.high : figure.low;
    return fmax(fmax(fabs(log(end / figure.value)) / NORMAL_95, sample->typical), LEAST_NOISE);
}

static bool is_beyond(double difference, double reach)
{
    return fabs(difference) > fmax(reach, log(LEAST_EFFECT));
}

static void mark_apart(const struct sample *sample, struct outlier_entry *entries, size_t count,
                       size_t figures)
{
    double cards = (double)sample->count;
    double degrees = cards - 2 + (isnan(sample->typical) ? 0 : INTERVAL_DEGREES);
    double t = stats_t_critical(FALSE_ALARM_CHANCE / (cards * (double)figures), degrees);
    double usual = fmax(fmax(sample->typical, sample->spread), LEAST_NOISE);
    double centre_noise = usual * sqrt(MEDIAN_VARIANCE / (cards - 1));
    double median =
        (sample->sorted[(sample->count - 1) / 2] + sample->sorted[sample->count / 2]) / 2;
    for (struct outlier_entry *entry = entries; entry < entries + count; entry++) {
        if (is_judged(entry)) {
            double noise = fmax(noise_towards(sample, entry->figure, median), usual);
            entry->is_apart =
                is_beyond(log(entry->figure.value) - median, t * hypot(noise, centre_noise));
        }
    }
}

static void describe_others(struct arena *arena, const struct outlier_entry *entries, size_t count,
                            struct outliers *found)
{
    double *values = arena_alloc(arena, count, sizeof(*values));
    for (size_t i = 0; i < count; i++) {
        if (is_judged(&entries[i]) && !entries[i].is_apart) {
            double value = entries[i].figure.value;
            bool is_first = found->others == 0;
            found->lowest =
                is_first || value < entries[found->lowest].figure.value ? i : found->lowest;
            found->highest =
                is_first || value > entries[found->highest].figure.value ? i : found->highest;
            values[found->others++] = value;
        }
    }
    found->centre = stats_median(values, found->others);
}

/* This finds two cards that differ, and two halves of a machine. It has only the intervals to go
 * by, so it asks for more than the band of agreement, and allows for every pair of cards. */
static bool ends_differ(const struct sample *sample, const struct outlier_entry *lowest,
                        const struct outlier_entry *highest, size_t figures)
{
    double low = log(lowest->figure.value);
    double high = log(highest->figure.value);
    if (!has_interval(lowest) || !has_interval(highest) ||
        exp(low - high) > 1 - OUTLIERS_AGREEMENT) {
        return false;
    }
    double pairs = (double)sample->count * ((double)sample->count - 1) / 2;
    double t =
        stats_t_critical(FALSE_ALARM_CHANCE / (pairs * (double)figures), 2 * INTERVAL_DEGREES);
    return high - low > t * hypot(noise_towards(sample, lowest->figure, high),
                                  noise_towards(sample, highest->figure, low));
}

static bool is_in_band(double low, double high, double centre)
{
    return low >= centre * (1 - OUTLIERS_AGREEMENT) && high <= centre * (1 + OUTLIERS_AGREEMENT);
}

static void judge_agreement(const struct sample *sample, const struct outlier_entry *entries,
                            size_t count, struct outliers *found)
{
    double reach = sample->count < LEAST_CARDS_FOR_SPREAD
                       ? INFINITY
                       : exp(NORMAL_95 * fmax(sample->spread, LEAST_NOISE));
    found->agree = true;
    for (const struct outlier_entry *entry = entries; entry < entries + count; entry++) {
        double value = entry->figure.value;
        if (entry->is_set_aside) {
            continue;
        }
        double centre = is_judged(entry) ? exp(median_without(sample, log(value))) : found->centre;
        found->look_alike &= isnan(value) || is_in_band(value, value, centre);
        found->agree &=
            is_judged(entry) &&
            (has_interval(entry) ? is_in_band(entry->figure.low, entry->figure.high, centre)
                                 : is_in_band(value / reach, value * reach, centre));
    }
}

/* With too few values to judge, those that there are may still be far from each other. */
static bool values_look_alike(const struct outlier_entry *entries, size_t count)
{
    double least = INFINITY;
    double most = 0;
    for (const struct outlier_entry *entry = entries; entry < entries + count; entry++) {
        if (!entry->is_set_aside) {
            least = fmin(least, entry->figure.value);
            most = fmax(most, entry->figure.value);
        }
    }
    return most <= least * (1 + OUTLIERS_AGREEMENT);
}

struct outliers outliers_find(struct outlier_entry *entries, size_t count, size_t figures)
{
    struct arena arena = {0};
    struct sample sample = sample_of(&arena, entries, count);
    struct outliers found = {.look_alike = sample.count > 1 || values_look_alike(entries, count)};
    if (sample.count >= (isnan(sample.typical) ? LEAST_CARDS_FOR_SPREAD : 3)) {
        mark_apart(&sample, entries, count, figures);
    }
    describe_others(&arena, entries, count, &found);
    if (sample.count > 1) {
        found.are_spread =
            found.others == sample.count &&
            ends_differ(&sample, &entries[found.lowest], &entries[found.highest], figures);
        judge_agreement(&sample, entries, count, &found);
    }
    arena_free(&arena);
    return found;
}
