/* A line chart's values in words, as tooltips and as tables. */
#include "chart/draw.h"
#include "chart/frame.h"
#include "format/table.h"
#include "format/wording.h"
#include "results/units.h"

static const char *x_in_words(const struct frame *frame, double x)
{
    const struct chart *chart = frame->chart;
    if (chart->x_names.count > 0) {
        return chart->x_names.items[(size_t)x];
    }
    return text_is(spec_setting(&chart->spec, "x_scale"), "bytes")
               ? unit_in_words(frame->arena, x, "B")
               : text_number(frame->arena, x, 4);
}

const char *frame_tooltip(const struct frame *frame, const struct chart_line *line,
                          const struct curve_point *point)
{
    struct arena *arena = frame->arena;
    struct finding value = chart_point_as_finding(point);
    const char *place =
        text_join(arena, spec_setting(&frame->chart->spec, "x"), ": ", x_in_words(frame, point->x));
    const char *certainty = wording_certainty(arena, &value);
    return text_format(arena, *certainty ? "%s\n%s (%s)" : "%s\n%s%s",
                       text_join(arena, line->name, "\n", place), finding_in_words(arena, &value),
                       certainty);
}

static void print_table(const struct frame *frame, const struct chart_line *line)
{
    struct arena *arena = frame->arena;
    const struct chart *chart = frame->chart;
    struct finding *values = arena_alloc(arena, line->points.count + 1, sizeof(*values));
    struct table table = {arena, .has_heading = true, .style = "points"};
    TABLE_ADD(&table, spec_setting(&chart->spec, "x"));
    table_add_cell(&table, *line->name ? line->name : "Value")->style =
        text_format(arena, "run c%zu", line->style % DRAW_COLOURS);
    for (size_t i = 0; i < line->points.count; i++) {
        values[i] = chart_point_as_finding(&line->points.items[i]);
        TABLE_ADD(&table, x_in_words(frame, line->points.items[i].x));
        table_add_cell(&table, finding_in_words(arena, &values[i]))->finding = &values[i];
        table_add_aside(&table, wording_certainty(arena, &values[i]));
    }
    for (size_t i = 0; i < chart->gaps.count; i++) {
        TABLE_ADD(&table, x_in_words(frame, chart->gaps.items[i].x), chart->gaps.items[i].note);
    }
    table_print(&table, TABLE_HTML, frame->stream);
}

void frame_print_values(const struct frame *frame)
{
    fputs("<details class=\"values\"><summary>The chart's values</summary><div>\n", frame->stream);
    for (size_t i = 0; i < frame->chart->lines.count; i++) {
        print_table(frame, &frame->chart->lines.items[i]);
    }
    fputs("</div></details>\n", frame->stream);
}
