#include "results/curve_file.h"

#include "results/migrate.h"
#include "results/schema.h"

#include <math.h>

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
    {"kernel", AT(kernel.description), COLUMN_ADDED_TEXT, false},
    {"edited", AT(kernel.is_edited), COLUMN_FLAG, false},
    {"unproven", AT(kernel.is_unproven), COLUMN_FLAG, false},
    {"too_few_samples", AT(has_too_few_samples), COLUMN_FLAG, false},
    {"y_within_low", AT(within_low), COLUMN_NUMBER, false},
    {"y_within_high", AT(within_high), COLUMN_NUMBER, false},
    {"y_visit_1", AT(visits[0]), COLUMN_NUMBER, false},
    {"y_visit_2", AT(visits[1]), COLUMN_NUMBER, false},
    {"y_visit_3", AT(visits[2]), COLUMN_NUMBER, false},
    {"y_visit_4", AT(visits[3]), COLUMN_NUMBER, false},
    {"y_visit_5", AT(visits[4]), COLUMN_NUMBER, false},
    {"y_visit_6", AT(visits[5]), COLUMN_NUMBER, false},
    {"y_visit_7", AT(visits[6]), COLUMN_NUMBER, false},
    {"y_visit_8", AT(visits[7]), COLUMN_NUMBER, false},
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct curve_point), fault,
                                     CURVES_TYPED_FORM
                                     "; `waveprobe explain PROBE` names the series"};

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

bool curves_read(struct arena *arena, struct csv_input input, struct curve_units *units,
                 struct curves *curves, struct error *error)
{
    const char *path = input.path;
    void *records;
    if (!schema_read(arena, &schema, input, &records, &curves->count, error)) {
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
        if (!point->kernel.description) {
            point->kernel =
                migrate_kernel_facts(arena, point->note, status_has_value(point->status));
            point->has_too_few_samples = migrate_has_too_few_samples(point->note);
        }
        if (!status_has_value(point->status)) {
            point->y = estimate_none();
        }
        if (i > 0 && !check_neighbours(point - 1, point, path, error)) {
            return false;
        }
    }
    return true;
}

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
