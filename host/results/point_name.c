#include "results/point_name.h"

#include "results/units.h"

#include <math.h>
#include <string.h>

/* These number a series' points. They are not amounts. */
#define NUMBERING_UNITS "shape task fill"

const char *point_name(struct arena *arena, const char *series, double x, const char *x_unit)
{
    /* A baseline has no columns, and stands at 0 work-items only because it needs some x. */
    if (isnan(x) || (x == 0 && text_is(x_unit, "items"))) {
        return series;
    }
    const char *number = text_number(arena, x, 6);
    if (text_has_word(NUMBERING_UNITS, x_unit)) {
        return text_format(arena, "%s, %s %s", series, x_unit, number);
    }
    if (text_has_word("B %", x_unit)) {
        return text_format(arena, "%s at %s", series, unit_in_words(arena, x, x_unit));
    }
    const char *unit = text_is(x_unit, "items") ? "work-items" : x_unit;
    if (x == 1 &&
        text_has_word("work-items lanes chains words nodes groups queues kernels values", unit)) {
        unit = text_format(arena, "%.*s", (int)strlen(unit) - 1, unit);
    }
    return text_format(arena, "%s at %s", series, text_join(arena, number, " ", unit));
}

const char *point_key(struct arena *arena, const char *series, double x)
{
    return text_format(arena, "%s:%s", series, text_number(arena, x, 6));
}

const char *point_title(struct arena *arena, const struct curve_point *point)
{
    const char *name = point_name(arena, point->series, point->x, point->x_unit);
    const char *kernel = point->kernel.description;
    return kernel && *kernel ? text_format(arena, "%s (%s)", name, kernel) : name;
}
