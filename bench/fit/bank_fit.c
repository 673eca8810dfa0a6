#include "fit/bank_fit.h"

#include <math.h>

/* Single points on CPUs stray by up to 1.7x, so only a penalty that is this large and lasts over
 * two strides counts as banks. */
#define MIN_PENALTY 4.0

/* The model's levels are a factor of 2 apart. A point within this factor of one is on it. */
#define LEVEL_FACTOR 1.35
#define MAX_MEAN_MISFIT 0.17

#define MAX_STRIDE 4096U

/* A stride this much slower than stride 1 has a conflict. The worst stride's time, halved down to
 * it, must bear that out by the lesser factor. */
#define CONFLICT_FACTOR 1.2
#define IMPLIED_CONFLICT_FACTOR 1.08

/* Kepler's 32 banks, in their 4-byte mode, each hold words i and i + 32 of a row of 64. */
#define PAIRED_BANKS 32U

/* The rows that the busiest bank must read, for 32 lanes whose first word is `first`. */
static unsigned paired_ways(unsigned stride, unsigned first)
{
    unsigned ways[PAIRED_BANKS] = {0};
    unsigned next_row[PAIRED_BANKS] = {0};
    unsigned most = 0;
    for (unsigned lane = 0; lane < PAIRED_BANKS; lane++) {
        unsigned word = first + lane * stride;
        unsigned bank = word % PAIRED_BANKS;
        unsigned row = word / (2 * PAIRED_BANKS);
        ways[bank] += row >= next_row[bank];
        next_row[bank] = row + 1;
        most = ways[bank] > most ? ways[bank] : most;
    }
    return most;
}

/* Lanes collide by the factor that the stride shares with the bank count. The worst penalty is
 * free, since it is the lanes served at once, which need not be the bank count. Below some
 * penalty other costs hide the conflicts, and the model's floor of 1 stands for those. The kernel's
 * reads start in each half of a paired row in turn. */
static double modelled_penalty(unsigned stride, unsigned banks, bool is_paired, double worst)
{
    double share = is_paired ? (paired_ways(stride, 0) + paired_ways(stride, PAIRED_BANKS)) /
                                   (2.0 * PAIRED_BANKS)
                             : (double)stats_gcd(stride, banks) / banks;
    return fmax(1, worst * share);
}

static double mean_misfit(const struct curves *strides, double unit, unsigned banks, bool is_paired,
                          double worst)
{
    double misfit = 0;
    double count = 0;
    for (size_t i = 0; i < strides->count; i++) {
        const struct curve_point *point = &strides->items[i];
        if (point->x >= 1 && point->x <= MAX_STRIDE) {
            double model = modelled_penalty((unsigned)point->x, banks, is_paired, worst);
            misfit += fabs(log(point->y.value / unit / model));
            count++;
        }
    }
    return misfit / count;
}

/* The first stride with a conflict has two ways or more, and each doubling from there doubles
 * them. */
static void count_ways(const struct curves *curves, const char *series, double worst,
                       struct bank_fit *fit)
{
    fit->most_ways = fit->is_paired ? PAIRED_BANKS : fit->banks;
    fit->least_ways = 2;
    for (unsigned stride = fit->most_ways / 2; stride >= 2; stride /= 2) {
        const struct curve_point *point = curves_at(curves, series, stride);
        if (point && point->y.value >= CONFLICT_FACTOR * fit->unit->y.value &&
            worst * stride / fit->most_ways >= IMPLIED_CONFLICT_FACTOR) {
            fit->least_ways = 2 * fit->most_ways / stride;
        }
    }
}

/* Any banks, up to 64 of them, would make both of these strides costly. */
static bool is_flat(const struct curves *curves, const char *series, double unit)
{
    const struct curve_point *at_32 = curves_at(curves, series, 32);
    const struct curve_point *at_64 = curves_at(curves, series, 64);
    return at_32 && at_64 && fmin(at_32->y.value, at_64->y.value) < MIN_PENALTY * unit;
}

/* Whether no wider power of two has a value. */
static bool is_last_doubling(const struct curves *curves, const char *series, unsigned stride)
{
    bool is_last = true;
    for (unsigned wider = 2 * stride; wider <= MAX_STRIDE; wider *= 2) {
        is_last &= !curves_at(curves, series, wider);
    }
    return is_last;
}

struct bank_fit bank_fit(struct arena *arena, const struct curves *curves, const char *series)
{
    struct bank_fit fit = {.unit = curves_at(curves, series, 1)};
    if (!fit.unit) {
        fit.doubt = "stride 1 has no value, and every other stride is compared with it";
        return fit;
    }
    struct curves strides = curves_series(arena, curves, series);
    double unit = fit.unit->y.value;
    fit.doubt = "the strides that would show banks have no values";
    fit.is_flat = is_flat(curves, series, unit);

    /* The count is the first stride at which the penalty stops growing. A sweep that ends before
     * that shows at least as many banks as its last power of two. */
    for (unsigned banks = 4; banks < MAX_STRIDE; banks *= 2) {
        const struct curve_point *before = curves_at(curves, series, banks / 2.0);
        const struct curve_point *at = curves_at(curves, series, banks);
        const struct curve_point *after = curves_at(curves, series, banks * 2.0);
        bool is_last = is_last_doubling(curves, series, banks);
        const struct curve_point *beside = is_last ? before : after;
        if (!at || !beside || fmin(at->y.value, beside->y.value) < MIN_PENALTY * unit) {
            continue;
        }
        fit.is_flat = false;
        fit.doubt = "large strides cost more, but not in the pattern of banks";
        after = is_last ? at : after;
        double worst = sqrt(at->y.value * after->y.value) / unit;
        double plain = mean_misfit(&strides, unit, banks, false, worst);
        double paired = banks == 2 * PAIRED_BANKS && !is_last
                            ? mean_misfit(&strides, unit, banks, true, worst)
                            : INFINITY;
        if (before && before->y.value * LEVEL_FACTOR < at->y.value &&
            stats_within(after->y.value, at->y.value, LEVEL_FACTOR) &&
            fmin(plain, paired) <= MAX_MEAN_MISFIT) {
            fit.banks = banks;
            fit.is_lower_bound = is_last;
            fit.is_paired = paired < plain;
            fit.conflicts = at;
            count_ways(curves, series, worst, &fit);
            break;
        }
    }
    return fit;
}
