/* One probe's curves. */
#ifndef WAVEPROBE_RESULTS_CURVES_H
#define WAVEPROBE_RESULTS_CURVES_H

#include "base/error.h"
#include "base/stats.h"
#include "results/kernel_facts.h"
#include "results/status.h"

/* A visit is one process's measurement of a point. */
#define CURVES_MAX_VISITS 8

/* A point with an empty series stands for the whole probe, and says why it has no values. */
struct curve_point {
    const char *series;
    double x;
    const char *x_unit;
    struct estimate y; /* its interval says where the next run's value will fall */
    const char *y_unit;
    enum status status;
    bool is_busy;             /* it was timed only while the machine was busy */
    bool has_too_few_samples; /* as where a run was stopped */
    const char *note;
    double group_items; /* the size of its work-groups; NaN where that isn't known */

    /* y from the earlier half of its samples alone, and from the later. Not above 0 if unknown. */
    double halves[2];

    /* y at each visit, if it had several. Not above 0 for one that gave no value. */
    double visits[CURVES_MAX_VISITS];

    /* The interval of y from the first visit's samples alone, which leaves out the changes of speed
     * that its neighbours share. Not above 0 where y's own interval is that one. */
    double within_low;
    double within_high;

    /* Set only by next_run_set_aside(): the interval that it took away, as multiples of y. */
    struct estimate next_run;

    struct kernel_facts kernel; /* its description is empty where the point has no value */
};

struct curves {
    struct curve_point *items;
    size_t count;
};

/* Multiplies the value, and every other figure in y's unit. */
void curves_scale_y(struct curve_point *point, double factor);

/* Turns a time into a rate, or a rate into a time, in the same way. */
void curves_invert_y(struct curve_point *point);

bool curves_was_revisited(const struct curve_point *point);

/* By series, then by x. */
void curves_sort(struct curves *curves);

/* Adds to sorted curves the points of `more` that have a new series or x, and sorts them again. */
void curves_add_new(struct arena *arena, struct curves *curves, const struct curves *more);

/* The points of a series that have a value, in order of x. */
struct curves curves_series(struct arena *arena, const struct curves *curves, const char *series);

/* Whether the series has any point, with a value or without. */
bool curves_has_series(const struct curves *curves, const char *series);

/* NULL where there is no such point with a value. A `series` of NULL means any. */
const struct curve_point *curves_at(const struct curves *curves, const char *series, double x);

/* In sorted curves, the point with the same series and x, whatever its status; or NULL. */
const struct curve_point *curves_find(const struct curves *curves, const struct curve_point *place);

/* The point with the greatest y, in the space-separated series or (for NULL) in all; NULL if none
 * has a value. */
const struct curve_point *curves_highest(const struct curves *curves, const char *series);

/* The same, but allowing for points that may have been higher. An inconclusive point is given in
 * the peak's place, and one that failed or was busy makes the peak noisy. */
const struct curve_point *curves_peak(struct arena *arena, const struct curves *curves,
                                      const char *series);

/* The point with the greatest x that ran, even if it is inconclusive; NULL if none ran. */
const struct curve_point *curves_last(const struct curves *curves, const char *series);

#endif
