#include "fit/issue_fit.h"

#include <math.h>

#define MAX_SLOTS 8U
#define MAX_SCALE_PERCENT 20

/* Misfits are logarithms of rates, so 0.1 is about 10%. */
#define MAX_MEAN_MISFIT 0.07
#define MIN_LEAD 0.15
#define WAVER_PER_CLIMB 0.07

/* A real compiler fills 92% of five slots; partial dual issue reaches 75% of two. */
#define MIN_FILL 0.85
#define MAX_FILL 1.2

/* A GTX 660 gains 1.3 times from more chains, and a GT 630 1.5 times. */
#define MIN_PARTIAL_GAIN 1.25
#define MIN_SHARE_AT_TWO 0.6
#define LEVEL_FACTOR 1.1

/* The band round one chain's rate, for a curve that only sags. */
#define MAX_SAGGING_GAIN 1.1
#define MIN_SAGGING_GAIN 0.7

/* N chains can't be more than N times as fast as one, but for noise. */
#define MAX_EXCESS 1.5

/* A simple scheduler never mixes two steps of the chains in a bundle, and dips after each multiple
 * of the slots. A perfect one levels off. `skill` runs from the first, 0, to the second, 1. */
static double modelled_gain(double chains, unsigned slots, double skill)
{
    return pow(chains / ceil(chains / slots), 1 - skill) * pow(fmin(chains, slots), skill);
}

/* How far the curve lies outside the band between two skills. The one-chain rate is as noisy as
 * any other, so the scale is fitted too. */
static double band_misfit(const struct curves *series, unsigned slots, double least, double most)
{
    double misfits[2 * MAX_SCALE_PERCENT + 1] = {0};
    for (size_t i = 0; i < series->count; i++) {
        double gain = series->items[i].y.value / series->items[0].y.value;
        double under = log(modelled_gain(series->items[i].x, slots, least) / gain);
        double over = log(gain / modelled_gain(series->items[i].x, slots, most));
        for (size_t step = 0; step < COUNT_OF(misfits); step++) {
            double shift = ((double)step - MAX_SCALE_PERCENT) / 100;
            misfits[step] += fmax(0, fmax(under + shift, over - shift));
        }
    }
    double best = INFINITY;
    for (size_t step = 0; step < COUNT_OF(misfits); step++) {
        best = fmin(best, misfits[step]);
    }
    return best;
}

/* The bands of neighbouring widths overlap, so a curve that keeps to one skill counts for more. */
static double misfit_of(const struct curves *series, unsigned slots)
{
    double steady = INFINITY;
    for (int quarters = 0; quarters <= 4; quarters++) {
        steady = fmin(steady, band_misfit(series, slots, quarters / 4.0, quarters / 4.0));
    }
    return band_misfit(series, slots, 0, 1) + steady / 2;
}

/* The curve must have a point with as many chains as slots, which reaches the slots' full rate, and
 * further points beyond it. */
static bool fills_slots(const struct curves *series, unsigned slots)
{
    double one_chain = series->items[0].y.value;
    if (slots == 1) {
        double sum = 0;
        for (size_t i = 1; i < series->count; i++) {
            sum += series->items[i].y.value;
        }
        return series->count > 3 && sum / (double)(series->count - 1) <= MAX_FILL * one_chain;
    }
    for (size_t i = 1; i + 2 < series->count; i++) {
        if (series->items[i].x == slots) {
            double fill = series->items[i].y.value / (one_chain * slots);
            return fill >= MIN_FILL && fill <= MAX_FILL && series->items[i + 1].x <= slots + 2;
        }
    }
    return false;
}

unsigned issue_fit(const struct curves *series)
{
    unsigned best = 1;
    double best_misfit = INFINITY;
    double second_misfit = INFINITY;
    for (unsigned slots = 1; slots <= MAX_SLOTS; slots++) {
        double misfit = misfit_of(series, slots);
        if (misfit < best_misfit) {
            best = slots;
            second_misfit = best_misfit;
            best_misfit = misfit;
        } else {
            second_misfit = fmin(second_misfit, misfit);
        }
    }
    bool clear = band_misfit(series, best, 0, 1) <= MAX_MEAN_MISFIT * (double)series->count &&
                 second_misfit - best_misfit >= MIN_LEAD;
    return clear && fills_slots(series, best) ? best : 0;
}

bool issue_curve_is_orderly(const struct curves *series)
{
    double highest = 0;
    double shortfall = 0;
    for (size_t i = 0; i < series->count; i++) {
        if (series->items[i].y.value > MAX_EXCESS * series->items[i].x * series->items[0].y.value) {
            return false;
        }
        highest = fmax(highest, series->items[i].y.value);
        shortfall += log(highest / series->items[i].y.value);
    }
    /* The more a curve climbs, the more it may waver. A register spill can halve a CPU's rate. */
    double climb = log(highest / series->items[0].y.value);
    return series->count > 3 &&
           shortfall <= (MAX_MEAN_MISFIT + WAVER_PER_CLIMB * climb) * (double)series->count;
}

double issue_fit_partial(const struct curves *series)
{
    if (series->count < 5 || series->items[1].x != 2) {
        return 0;
    }
    double one_chain = series->items[0].y.value;
    double gain = 0;
    for (size_t i = 2; i < series->count; i++) {
        gain += series->items[i].y.value / one_chain / (double)(series->count - 2);
    }
    for (size_t i = 2; i < series->count; i++) {
        if (!stats_within(series->items[i].y.value / one_chain, gain, LEVEL_FACTOR)) {
            return 0;
        }
    }
    double share_at_two = (series->items[1].y.value / one_chain - 1) / (gain - 1);
    return gain >= MIN_PARTIAL_GAIN && gain < 2 * MIN_FILL && share_at_two >= MIN_SHARE_AT_TWO
               ? gain
               : 0;
}

bool issue_curve_only_sags(const struct curves *series)
{
    for (size_t i = 1; i < series->count; i++) {
        double gain = series->items[i].y.value / series->items[0].y.value;
        if (gain > MAX_SAGGING_GAIN || gain < MIN_SAGGING_GAIN) {
            return false;
        }
    }
    return series->count > 4;
}
