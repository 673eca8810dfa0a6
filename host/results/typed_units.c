#include "results/typed_units.h"

#include "results/units.h"

#include <math.h>

/* Enough to show what is wrong, and it keeps a file of nonsense from taking long. */
#define MAX_NOTICES 5

struct conversion {
    struct arena *arena;
    const char *path;
    struct curve_units *units;
    struct error *error;
};

static void name_unknown(const struct conversion *conversion, const char *column, const char *unit,
                         const char *treatment)
{
    struct text_list *notices = &conversion->units->notices;
    if (notices->count < MAX_NOTICES) {
        const char *notice = text_format(conversion->arena, "%s: %s \"%.40s\" is unknown, so %s",
                                         conversion->path, column, unit, treatment);
        if (!text_list_has(notices, notice)) {
            *ARENA_APPEND(conversion->arena, notices) = notice;
        }
    }
}

static bool refuse(const struct conversion *conversion, const char *column, const char *unit,
                   const char *series, const char *usual)
{
    error_set(conversion->error, EXIT_BAD_INPUT, "%s: %s \"%.40s\" %s", conversion->path, column,
              unit, *unit_find(unit)->name ? "doesn't fit this curve" : "is unknown");
    return error_hint(conversion->error, "give series %.40s in %s, or in a multiple of that",
                      series, text_is(usual, "x") ? "a unit of time, such as ms" : usual);
}

/* A count of work-items or chains may go by any name, but a size or a time needs its scale. */
static bool convert_x(const struct conversion *conversion, struct curve_point *point,
                      const char *usual)
{
    double factor = unit_factor(point->x_unit, usual);
    if (!isnan(factor)) {
        point->x *= factor;
    } else if (*unit_family(usual)) {
        return refuse(conversion, "x_unit", point->x_unit, point->series, usual);
    } else if (!*unit_find(point->x_unit)->name) {
        name_unknown(conversion, "x_unit", point->x_unit, "x is taken as a plain count");
    }
    point->x_unit = usual;
    return true;
}

static bool is_cost(const struct unit *unit)
{
    return unit->direction == UNIT_LESS_IS_BETTER || unit->reduction == UNIT_RELATIVE;
}

/* A curve's shape means the same in any unit of its kind, so cycles may stand for nanoseconds. */
static bool convert_y(const struct conversion *conversion, struct curve_point *point,
                      const char *usual)
{
    if (text_has_word("Mb/s Gb/s Tb/s", point->y_unit)) {
        error_set(conversion->error, EXIT_BAD_INPUT, "%s: y_unit \"%s\" may mean bits or bytes",
                  conversion->path, point->y_unit);
        return error_hint(conversion->error, "write GB/s for bytes, or Gbit/s for bits");
    }
    const char *family = unit_family(point->y_unit);
    const char *target = isnan(unit_factor(point->y_unit, usual)) ? family : usual;
    const struct unit *typed = unit_find(*target ? target : point->y_unit);
    const struct unit *wanted = unit_find(usual);
    if ((is_cost(wanted) && typed->direction == UNIT_MORE_IS_BETTER) ||
        (wanted->direction == UNIT_MORE_IS_BETTER && typed->direction == UNIT_LESS_IS_BETTER)) {
        return refuse(conversion, "y_unit", point->y_unit, point->series, usual);
    }
    if (*target) {
        curves_scale_y(point, unit_factor(point->y_unit, target));
        point->y_unit = target;
    } else if (!*typed->name) {
        name_unknown(conversion, "y_unit", point->y_unit, "y is taken as it stands, in that unit");
    }
    return true;
}

const struct curve_point *typed_units_usual(const struct curve_units *units, const char *series)
{
    const struct curves *curves = &units->usual;
    for (size_t i = 0; i < curves->count; i++) {
        if (text_is(curves->items[i].series, series)) {
            return &curves->items[i];
        }
    }
    return NULL;
}

bool typed_units_convert(struct arena *arena, const char *path, struct curve_units *units,
                         struct curves *curves, struct error *error)
{
    const struct conversion conversion = {arena, path, units, error};
    struct curve_point *before = arena_alloc(arena, units->usual.count, sizeof(*before));
    for (size_t i = 0; i < curves->count; i++) {
        struct curve_point *point = &curves->items[i];
        const struct curve_point *usual = typed_units_usual(units, point->series);
        if (!usual) {
            continue;
        }
        struct curve_point *typed = &before[usual - units->usual.items];
        point->x_unit = *point->x_unit || !typed->x_unit ? point->x_unit : typed->x_unit;
        point->y_unit = *point->y_unit || !typed->y_unit ? point->y_unit : typed->y_unit;
        *typed = *point;
        if ((*point->x_unit && !convert_x(&conversion, point, usual->x_unit)) ||
            (*point->y_unit && !convert_y(&conversion, point, usual->y_unit))) {
            return false;
        }
    }
    return true;
}
