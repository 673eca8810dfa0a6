#include "results/curves.h"

#include "results/ledger.h"
#include "results/schema.h"
#include "results/typed_units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *fault(const void *record)
{
    const struct curve_point *point = record;
    if (!status_has_value(point->status)) {
        return *point->series && isnan(point->x) ? "x is empty" : NULL;
    }
    if (!*point->series) {
        return "series is empty";
    }
    if (isnan(point->x) || isnan(point->y.value)) {
        return isnan(point->x) ? "x is empty" : "y is empty, and no status says why";
    }
    if (point->x < 0 || point->y.value <= 0) {
        return "x must be 0 or more, and y above 0";
    }
    return point->y.low > point->y.value || point->y.high < point->y.value
               ? "y is outside the interval from y_low to y_high"
               : NULL;
}

#define AT(member) offsetof(struct curve_point, member)

static const struct column columns[] = {
    {"series", AT(series), COLUMN_NAME, true},
    {"x", AT(x), COLUMN_NUMBER, true},
    {"x_unit", AT(x_unit), COLUMN_TEXT, false},
    {"y", AT(y.value), COLUMN_NUMBER, true},
    {"y_low", AT(y.low), COLUMN_NUMBER, false},
    {"y_high", AT(y.high), COLUMN_NUMBER, false},
    {"y_unit", AT(y_unit), COLUMN_TEXT, false},
    {"status", AT(status), COLUMN_STATUS, false},
    {"note", AT(note), COLUMN_TEXT, false},
    {"group_items", AT(group_items), COLUMN_NUMBER, false},
    {"busy", AT(is_busy), COLUMN_FLAG, false},
    {"y_first_half", AT(halves[0]), COLUMN_NUMBER, false},
    {"y_second_half", AT(halves[1]), COLUMN_NUMBER, false},
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct curve_point), fault,
                                     CURVES_TYPED_FORM
                                     "; `waveprobe explain PROBE` names the series"};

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

/* Neighbours in sorted curves must differ in x, and agree in their units. */
static bool check_neighbours(const struct curve_point *before, const struct curve_point *point,
                             const char *path, struct error *error)
{
    if (!text_is(before->series, point->series)) {
        return true;
    }
    if (before->x == point->x) {
        error_set(error, EXIT_BAD_INPUT, "%s: series %s has two rows for x = %.9g", path,
                  point->series, point->x);
        return error_hint(error, "keep one of them, or move one to a series of its own");
    }
    if (*before->y_unit && *point->y_unit && !text_is_any_case(before->y_unit, point->y_unit)) {
        error_set(error, EXIT_BAD_INPUT, "%s: series %s mixes the units %s and %s", path,
                  point->series, before->y_unit, point->y_unit);
        return error_hint(error, "convert the series to one unit");
    }
    return true;
}

bool curves_read_from(struct arena *arena, struct csv_source source, struct curve_units *units,
                      struct curves *curves, struct error *error)
{
    const char *path = source.path;
    void *records;
    if (!schema_read(arena, &schema, source, &records, &curves->count, error)) {
        return false;
    }
    curves->items = records;
    if (curves->count == 0) {
        error_set(error, EXIT_BAD_INPUT, "%s has a header but no rows", path);
        return error_hint(error, "add a row of series, x and y for each point");
    }
    if (units && !typed_units_convert(arena, path, units, curves, error)) {
        return false;
    }
    curves_sort(curves);
    for (size_t i = 0; i < curves->count; i++) {
        struct curve_point *point = &curves->items[i];
        if (!status_has_value(point->status)) {
            point->y = estimate_none();
        }
        if (i > 0 && !check_neighbours(point - 1, point, path, error)) {
            return false;
        }
    }
    return true;
}

bool curves_read(struct arena *arena, const char *path, struct curve_units *units,
                 struct curves *curves, struct error *error)
{
    return curves_read_from(arena, (struct csv_source){path, NULL}, units, curves, error);
}

static bool has_our_header(const char *bytes, size_t size_bytes)
{
    (void)size_bytes;
    return schema_is_own_header(&schema, bytes, "group_items");
}

const struct file_form curves_form = {has_our_header, true};

void curves_round(struct curves *curves)
{
    schema_round(&schema, curves->items, curves->count);
}

struct curves curves_copy(struct arena *arena, const struct curves *curves)
{
    return (struct curves){schema_copy(arena, &schema, curves->items, curves->count),
                           curves->count};
}

const char *curves_text(struct arena *arena, const struct curves *curves)
{
    return schema_text(arena, &schema, curves->items, curves->count);
}

void curves_print(const struct curves *curves, FILE *stream)
{
    schema_print(&schema, curves->items, curves->count, stream);
}
