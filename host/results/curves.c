#include "results/curves.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_points(const void *left, const void *right)
{
    const struct curve_point *a = left;
    const struct curve_point *b = right;
    int by_series = strcmp(a->series, b->series);
    return by_series ? by_series : (a->x > b->x) - (a->x < b->x);
}

void curves_scale_y(struct curve_point *point, double factor)
{
    point->y = estimate_scaled(point->y, factor);
    point->halves[0] *= factor;
    point->halves[1] *= factor;
    point->within_low *= factor;
    point->within_high *= factor;
    for (size_t i = 0; i < CURVES_MAX_VISITS; i++) {
        point->visits[i] *= factor;
    }
}

static double inverse_of(double value)
{
    return value > 0 ? 1 / value : NAN;
}

void curves_invert_y(struct curve_point *point)
{
    double within_low = point->within_low;
    point->y = estimate_inverse(point->y);
    point->halves[0] = inverse_of(point->halves[0]);
    point->halves[1] = inverse_of(point->halves[1]);
    point->within_low = inverse_of(point->within_high);
    point->within_high = inverse_of(within_low);
    for (size_t i = 0; i < CURVES_MAX_VISITS; i++) {
        point->visits[i] = inverse_of(point->visits[i]);
    }
    if (point->next_run.value > 0) {
        point->next_run = estimate_inverse(point->next_run);
    }
}

bool curves_was_revisited(const struct curve_point *point)
{
    bool any = false;
    for (size_t i = 0; i < CURVES_MAX_VISITS; i++) {
        any |= point->visits[i] > 0;
    }
    return any;
}

void curves_sort(struct curves *curves)
{
    if (curves->count > 1) {
        qsort(curves->items, curves->count, sizeof(*curves->items), compare_points);
    }
}

const struct curve_point *curves_find(const struct curves *curves, const struct curve_point *place)
{
    return curves->count
               ? bsearch(place, curves->items, curves->count, sizeof(*place), compare_points)
               : NULL;
}

void curves_add_new(struct arena *arena, struct curves *curves, const struct curves *more)
{
    struct curves known = *curves;
    for (size_t i = 0; i < more->count; i++) {
        if (!curves_find(&known, &more->items[i])) {
            *ARENA_APPEND(arena, curves) = more->items[i];
            known.items = curves->items;
        }
    }
    curves_sort(curves);
}

static bool has_value_in(const struct curve_point *point, const char *series)
{
    return status_has_value(point->status) && (!series || text_has_word(series, point->series));
}

struct curves curves_series(struct arena *arena, const struct curves *curves, const char *series)
{
    struct curves found = {0};
    for (size_t i = 0; i < curves->count; i++) {
        if (has_value_in(&curves->items[i], series)) {
            *ARENA_APPEND(arena, &found) = curves->items[i];
        }
    }
    curves_sort(&found);
    return found;
}

bool curves_has_series(const struct curves *curves, const char *series)
{
    for (size_t i = 0; i < curves->count; i++) {
        if (text_is(curves->items[i].series, series)) {
            return true;
        }
    }
    return false;
}

const struct curve_point *curves_at(const struct curves *curves, const char *series, double x)
{
    for (size_t i = 0; i < curves->count; i++) {
        if (curves->items[i].x == x && has_value_in(&curves->items[i], series)) {
            return &curves->items[i];
        }
    }
    return NULL;
}

const struct curve_point *curves_highest(const struct curves *curves, const char *series)
{
    const struct curve_point *highest = NULL;
    for (size_t i = 0; i < curves->count; i++) {
        const struct curve_point *point = &curves->items[i];
        if (has_value_in(point, series) && (!highest || point->y.value > highest->y.value)) {
            highest = point;
        }
    }
    return highest;
}

const struct curve_point *curves_peak(struct arena *arena, const struct curves *curves,
                                      const char *series)
{
    bool any_failed = false;
    bool any_busy = false;
    for (size_t i = 0; i < curves->count; i++) {
        const struct curve_point *point = &curves->items[i];
        if (!text_has_word(series, point->series)) {
            continue;
        }
        if (point->status == STATUS_INCONCLUSIVE) {
            return point;
        }
        any_failed |= point->status == STATUS_FAILED;
        any_busy |= point->is_busy;
    }
    const struct curve_point *highest = curves_highest(curves, series);
    if (!highest || !(any_failed || any_busy)) {
        return highest;
    }
    struct curve_point *peak = arena_alloc(arena, 1, sizeof(*peak));
    *peak = *highest;
    peak->status = STATUS_NOISY;
    peak->is_busy = any_busy;
    peak->y.high = any_failed ? NAN : peak->y.high;
    return peak;
}

const struct curve_point *curves_last(const struct curves *curves, const char *series)
{
    const struct curve_point *last = NULL;
    for (size_t i = 0; i < curves->count; i++) {
        const struct curve_point *point = &curves->items[i];
        if (point->status <= STATUS_INCONCLUSIVE && text_is(point->series, series) &&
            (!last || point->x > last->x)) {
            last = point;
        }
    }
    return last;
}
