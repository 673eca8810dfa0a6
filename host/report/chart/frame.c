#include "chart/frame.h"

#include "chart/draw.h"
#include "results/units.h"

#include <stdlib.h>

/* The share of the y axis that is added at each end, for the names of the levels there. */
#define ROOM_FOR_LEVELS 0.06

bool frame_shows_sizes(const struct chart *chart)
{
    return unit_find(chart->unit)->format == UNIT_IN_MULTIPLES;
}

bool frame_has_levels(const struct chart *chart)
{
    bool has_levels = false;
    for (size_t i = 0; i < chart->lines.count; i++) {
        has_levels |= chart->lines.items[i].levels.count > 0;
    }
    return has_levels;
}

struct frame frame_for(struct arena *arena, const struct chart *chart, FILE *stream)
{
    const struct chart_spec *spec = &chart->spec;
    struct axis x = {.from = 0, .to = 100, .is_log = *spec_setting(spec, "x_scale") != '\0'};
    struct axis y = {.from = DRAW_LINES_HEIGHT,
                     .to = 0,
                     .is_log = text_is(spec_setting(spec, "y_scale"), "log")};
    if (!y.is_log) {
        axis_include(&y, 0);
    }
    if (*spec_setting(spec, "y_reaches")) {
        axis_include(&y, strtod(spec_setting(spec, "y_reaches"), NULL));
    }
    for (const struct chart_line *line = chart->lines.items;
         line < chart->lines.items + chart->lines.count; line++) {
        for (size_t i = 0; i < line->points.count && line->is_drawn; i++) {
            axis_include(&x, line->points.items[i].x);
            axis_include(&y, line->points.items[i].y.value);
        }
    }
    if (chart->roof.name) {
        axis_include(&y, chart->roof.place);
    }
    if (chart->x_names.count > 0) {
        axis_include(&x, -0.5);
        axis_include(&x, (double)chart->x_names.count - 0.5);
    } else {
        axis_pad(&x);
    }
    axis_pad(&y);
    double room = frame_has_levels(chart) ? ROOM_FOR_LEVELS * (y.high - y.low) : 0;
    y.high += room;
    y.low -= y.is_log ? room : 0;
    return (struct frame){arena, stream, chart, spec_entries(arena, spec, "model"), x, y};
}
