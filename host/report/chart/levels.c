#include "chart/levels.h"

#include "format/wording.h"
#include "probe/role_lookup.h"
#include "results/units.h"

#include <math.h>

/* A point within this factor of a level's latency lies on its stretch. Levels are further apart. */
#define SAME_LEVEL 1.1

/* A rough size is given as its whole interval, since its middle would pass for the answer. */
static const char *size_in_words(struct arena *arena, const struct finding *size)
{
    if (!size || !status_has_value(size->status)) {
        return "";
    }
    return wording_is_rough(size) ? wording_range(arena, size, "–") : finding_in_words(arena, size);
}

/* NaN where no point lies on it. */
static double middle_of_stretch(const struct curves *points, double latency)
{
    double first = NAN;
    double last = NAN;
    for (const struct curve_point *point = points->items; point < points->items + points->count;
         point++) {
        if (stats_within(point->y.value, latency, SAME_LEVEL)) {
            first = isnan(first) ? point->x : first;
            last = point->x;
        }
    }
    return sqrt(first * last);
}

static void add_level(struct arena *arena, const struct curves *points,
                      const struct finding *latency, struct chart_level level,
                      struct chart_levels *levels)
{
    if (!latency || !status_has_value(latency->status)) {
        return;
    }
    level.latency = finding_in_words(arena, latency);
    level.y = latency->value.value * unit_factor(latency->unit, points->items->y_unit);
    level.x = middle_of_stretch(points, level.y);
    if (!isnan(level.x)) {
        *ARENA_APPEND(arena, levels) = level;
    }
}

struct chart_levels chart_levels_of(struct arena *arena, const struct findings *findings,
                                    const struct probe *probe, const struct curves *points)
{
    struct chart_levels levels = {0};
    struct role_holder first = role_holder(ROLE_CACHE_LATENCY, 1);
    if (points->count == 0 || first.probe != probe ||
        !text_has_word(first.kind->series, points->items->series)) {
        return levels;
    }
    for (unsigned n = 1; role_holder(ROLE_CACHE_LATENCY, n).kind; n++) {
        add_level(arena, points, role_find_level(findings, ROLE_CACHE_LATENCY, n),
                  (struct chart_level){
                      text_format(arena, "L%u", n),
                      .size = size_in_words(arena, role_find_level(findings, ROLE_CACHE_SIZE, n))},
                  &levels);
    }
    add_level(arena, points, role_find(findings, ROLE_MEMORY_LATENCY),
              (struct chart_level){"memory", .size = ""}, &levels);
    return levels;
}
