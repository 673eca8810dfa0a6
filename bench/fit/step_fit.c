#include "fit/step_fit.h"

#include "fit/stability.h"

#include <math.h>

/* Noise only adds time, so a slow point before the step is passed over. So is one that is faster
 * than the level by this factor, but too many of either make no curve. */
#define LEVEL_FACTOR 1.2
#define MAX_STRAY_SHARE 0.25

static struct step step_in(const struct curves *series, double rise)
{
    const struct curve_point *points = series->items;
    if (series->count < 2) {
        return (struct step){0};
    }
    struct step step = {.level = fmin(points[0].y.value, points[1].y.value)};
    size_t last = 0;
    size_t level_points = 0;
    for (size_t i = 0; i < series->count; i++) {
        if (points[i].y.value < rise * step.level) {
            last = i;
            level_points += LEVEL_FACTOR * points[i].y.value > step.level;
        }
    }
    if ((double)level_points < (1 - MAX_STRAY_SHARE) * (double)(last + 1)) {
        return step;
    }
    step.is_flat = last + 1 == series->count;
    if (!step.is_flat) {
        step.before = &points[last];
        step.after = &points[last + 1];
    }
    return step;
}

struct step step_fit(struct arena *arena, const struct curves *curves, const char *series,
                     double rise)
{
    struct curves own = curves_series(arena, curves, series);
    return step_in(&own, rise);
}

static double answer(struct arena *arena, const struct curves *series, const void *rise)
{
    (void)arena;
    struct step step = step_in(series, *(const double *)rise);
    return step.after ? step.after->x : 0;
}

struct step step_confirm(struct arena *arena, const struct curves *curves, const char *series,
                         double rise, double factor, const char *if_flat, struct finding *finding)
{
    struct curves own = curves_series(arena, curves, series);
    struct step step = step_in(&own, rise);
    if (own.count < 2 || !stability_confirm(&own, answer, &rise, factor, finding)) {
        return (struct step){0};
    }
    if (!step.after) {
        finding_withhold(finding, STATUS_INCONCLUSIVE,
                         step.is_flat ? if_flat : "the curve has no flat part followed by a step");
    }
    return step;
}

struct places step_search(struct arena *arena, const struct curves *curves, struct step step,
                          double granule, unsigned parts)
{
    struct places places = {0};
    if (!step.before) {
        return places;
    }
    struct curve_point place = *step.before;
    for (unsigned part = 1; part < parts; part++) {
        double gap = step.after->x - step.before->x;
        double x = granule * round((step.before->x + gap * part / parts) / granule);
        if (x > place.x && x < step.after->x) {
            place.x = x;
            if (!curves_find(curves, &place)) {
                *ARENA_APPEND(arena, &places) = x;
            }
        }
    }
    return places;
}
