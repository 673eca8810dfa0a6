#include "bank_fit.h"

#include <math.h>

/* Single points on CPUs stray by up to 1.7x, so only a penalty that is this large and lasts over
 * two strides counts as banks. */
#define MIN_PENALTY 4.0

/* The model's levels are a factor of 2 apart. A point within this factor of one is on it. */
#define LEVEL_FACTOR 1.35
#define MAX_MEAN_MISFIT 0.17

#define MAX_STRIDE 4096U

/* Lanes collide by the factor that the stride shares with the bank count. The worst penalty is
 * free, since it is the lanes served at once, which need not be the bank count. Below some
 * penalty other costs hide the conflicts, and the model's floor of 1 stands for those. */
static double modelled_penalty(unsigned stride, unsigned banks, double worst)
{
    return fmax(1, worst * stats_gcd(stride, banks) / banks);
}

static double mean_misfit(const struct curves *strides, double unit, unsigned banks, double worst)
{
    double misfit = 0;
    double count = 0;
    for (size_t i = 0; i < strides->count; i++) {
        const struct curve_point *point = &strides->items[i];
        if (point->x >= 1 && point->x <= MAX_STRIDE) {
            double model = modelled_penalty((unsigned)point->x, banks, worst);
            misfit += fabs(log(point->y.value / unit / model));
            count++;
        }
    }
    return misfit / count;
}

struct bank_fit bank_fit(struct arena *arena, const struct curves *curves, const char *series)
{
    struct bank_fit fit = {.unit = curves_at(curves, series, 1)};
    if (!fit.unit) {
        fit.doubt = "the stride sweep has no value at stride 1";
        return fit;
    }
    struct curves strides = curves_series(arena, curves, series);
    double unit = fit.unit->y.value;
    fit.doubt = "no stride costs a lasting 4x: the curve shows no banks";

    /* The count is the first stride at which the penalty stops growing. */
    for (unsigned banks = 4; banks < MAX_STRIDE; banks *= 2) {
        const struct curve_point *before = curves_at(curves, series, banks / 2.0);
        const struct curve_point *at = curves_at(curves, series, banks);
        const struct curve_point *after = curves_at(curves, series, banks * 2.0);
        if (!at || !after || fmin(at->y.value, after->y.value) < MIN_PENALTY * unit) {
            continue;
        }
        fit.doubt = "large strides cost more, but not in the pattern of banks";
        double worst = sqrt(at->y.value * after->y.value) / unit;
        if (before && before->y.value * LEVEL_FACTOR < at->y.value &&
            stats_within(after->y.value, at->y.value, LEVEL_FACTOR) &&
            mean_misfit(&strides, unit, banks, worst) <= MAX_MEAN_MISFIT) {
            fit.banks = banks;
            fit.conflicts = at;
            break;
        }
    }
    return fit;
}
