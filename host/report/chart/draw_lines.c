/* The report's line charts, as inline SVG. frame.h says how places are given. */
#include "chart/draw.h"
#include "chart/frame.h"
#include "format/markup.h"
#include "results/units.h"
#include "results/wave_model.h"

#include <math.h>
#include <stdlib.h>

#define HEIGHT DRAW_LINES_HEIGHT

/* With more names on the x axis than this, only the first, the middle and the last are written. */
#define MAX_X_NAMES 5

/* So many characters fit along the axis on a small phone. Longer names take two rows by turns, and
 * no name is so long that it would leave the screen at an end of the axis. */
#define X_NAMES_CHARACTERS 32
#define MAX_X_NAME_CHARACTERS 16
#define X_NAME_ROW_HEIGHT 13

/* Each curve is this far to the side of the one before, so that equal curves all show. */
#define APART_PIXELS 3.5
#define MAX_APART_PIXELS 16.0

/* Each starts from its centre. Their count and that of the colours have no common factor. */
static const char *const markers[] = {
    "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "m-2.7-2.7h5.4v5.4h-5.4z",
    "m0-3.8l3.6 6.4h-7.2z",
    "m0-4l4 4-4 4-4-4z",
    "m0 3.8l3.6-6.4h-7.2z",
};

#define CROSS "m-3-3l6 6m0-6l-6 6"
#define ARROW_UP "m-3.5 6l3.5-6 3.5 6"
#define ARROW_DOWN "m-3.5-6l3.5 6 3.5-6"

void draw_key(size_t style, FILE *stream)
{
    markup_html(stream,
                "<svg class=\"key c%zu\" viewBox=\"0 0 30 10\" aria-hidden=\"true\">"
                "<path class=\"line\" d=\"M0 5h30\"/><path class=\"point\" d=\"M15 5%s\"/></svg>",
                style % DRAW_COLOURS, markers[style % COUNT_OF(markers)]);
}

static const char *setting(const struct frame *frame, const char *key)
{
    return spec_setting(&frame->chart->spec, key);
}

static void print_level(const struct frame *frame, const char *kind, double value)
{
    double y = axis_place(&frame->y, value);
    markup_html(frame->stream, "<line class=\"%s\" x2=\"100%%\" y1=\"%.1f\" y2=\"%.1f\"/>", kind, y,
                y);
}

static void print_upright(const struct frame *frame, const char *kind, double x, double top,
                          double bottom)
{
    markup_html(frame->stream,
                "<line class=\"%s\" x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"%.1f\" y2=\"%.1f\"/>", kind, x,
                x, top, bottom);
}

static void print_x_tick(const struct frame *frame, double value, const char *label, size_t row)
{
    double x = axis_place(&frame->x, value);
    double bottom = HEIGHT + (double)(row * X_NAME_ROW_HEIGHT);
    print_upright(frame, "grid", x, 0, bottom + 4);
    const char *anchor = frame->chart->x_names.count > MAX_X_NAMES && x > 85 ? "end" : "middle";
    markup_html(frame->stream, "<text x=\"%.2f%%\" y=\"%.1f\" text-anchor=\"%s\">%s</text>\n", x,
                bottom + 17, anchor, label);
}

static void print_x_names(const struct frame *frame)
{
    const struct text_list *names = &frame->chart->x_names;
    size_t count = names->count <= MAX_X_NAMES ? names->count : 3;
    size_t rows = 1;
    for (size_t i = 0; i < names->count; i++) {
        rows = text_width(names->items[i]) * count > X_NAMES_CHARACTERS ? 2 : rows;
    }
    for (size_t i = 0; i < count; i++) {
        size_t place = count > 1 ? i * (names->count - 1) / (count - 1) : 0;
        size_t room = rows * X_NAMES_CHARACTERS / count;
        room = room < MAX_X_NAME_CHARACTERS ? room : MAX_X_NAME_CHARACTERS;
        print_x_tick(frame, (double)place, text_clipped(frame->arena, names->items[place], room),
                     i % rows);
    }
}

static void print_axes(const struct frame *frame)
{
    struct arena *arena = frame->arena;
    FILE *stream = frame->stream;
    struct ticks ticks = axis_ticks(arena, &frame->y);
    for (size_t i = 0; i < ticks.count; i++) {
        print_level(frame, "grid", ticks.items[i]);
        markup_html(stream, "<text x=\"-5\" y=\"%.1f\" text-anchor=\"end\">%s</text>\n",
                    axis_place(&frame->y, ticks.items[i]) + 4,
                    unit_in_words(arena, ticks.items[i],
                                  frame_shows_sizes(frame->chart) ? frame->chart->unit : ""));
    }
    print_x_names(frame);
    ticks = frame->chart->x_names.count ? (struct ticks){0} : axis_ticks(arena, &frame->x);
    for (size_t i = 0; i < ticks.count; i++) {
        print_x_tick(frame, ticks.items[i],
                     unit_in_words(arena, ticks.items[i],
                                   text_is(setting(frame, "x_scale"), "bytes") ? "B" : ""),
                     0);
    }
}

static bool is_joined(const struct frame *frame, double x)
{
    return !*setting(frame, "line_through") || x == exp2(round(log2(x)));
}

/* A polyline takes no percentages, so it lies in a drawing that is stretched to the chart. With a
 * `wave` above 0, it is the model's line at those points' widths. */
static void print_polyline(const struct frame *frame, const char *kind, const struct curves *points,
                           unsigned wave)
{
    FILE *stream = frame->stream;
    markup_html(stream,
                "<svg viewBox=\"0 0 100 %.0f\" preserveAspectRatio=\"none\"><polyline class=\"%s\" "
                "points=\"",
                HEIGHT, kind);
    for (const struct curve_point *point = points->items; point < points->items + points->count;
         point++) {
        if (is_joined(frame, point->x)) {
            markup_html(
                stream, "%.2f,%.1f ", axis_place(&frame->x, point->x),
                axis_place(&frame->y, wave ? wave_model_time(wave, point->x) : point->y.value));
        }
    }
    fputs("\"/></svg>\n", stream);
}

/* The circle is the area that shows the tooltip. It is unseen, except as a busy point's ring. */
static void print_marker(const struct frame *frame, double x, double y, const char *style,
                         const char *path, const char *tooltip)
{
    markup_html(frame->stream,
                "<svg class=\"%s\" x=\"%.2f%%\" y=\"%.1f\"><title>%s</title><circle r=\"6\"/>"
                "<path d=\"M0 0%s\"/></svg>\n",
                style, x, y, tooltip, path);
}

/* An end that lies beyond the chart's edge becomes an arrowhead there. */
static void print_interval(const struct frame *frame, double x, struct estimate y)
{
    const double ends[] = {y.high, y.low};
    print_upright(frame, "interval", x, axis_place(&frame->y, y.high),
                  axis_place(&frame->y, y.low));
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (!axis_holds(&frame->y, ends[i])) {
            markup_html(frame->stream,
                        "<svg x=\"%.2f%%\" y=\"%.1f\"><path class=\"cut\" d=\"M0 0%s\"/></svg>", x,
                        axis_place(&frame->y, ends[i]), i == 0 ? ARROW_UP : ARROW_DOWN);
        }
    }
}

static void print_line(const struct frame *frame, const struct chart_line *line, double shift)
{
    FILE *stream = frame->stream;
    markup_html(stream, "<g class=\"c%zu\" transform=\"translate(%.1f)\">",
                line->style % DRAW_COLOURS, shift);
    print_polyline(frame, "line", &line->points, 0);
    for (const struct curve_point *point = line->points.items;
         point < line->points.items + line->points.count; point++) {
        double x = axis_place(&frame->x, point->x);
        if (point->y.low < point->y.high) {
            print_interval(frame, x, point->y);
        }
        print_marker(frame, x, axis_place(&frame->y, point->y.value),
                     text_format(frame->arena, "point %s%s%s", status_name(point->status),
                                 point->status == STATUS_NOISY && point->is_busy ? " busy" : "",
                                 is_joined(frame, point->x) ? "" : " aside"),
                     markers[line->style % COUNT_OF(markers)], frame_tooltip(frame, line, point));
    }
    fputs("</g>\n", stream);
}

/* Cache levels are named on the curve, so the marks at their ends need no names. */
static size_t rows_of_mark_names(const struct chart *chart)
{
    return frame_has_levels(chart) ? 0 : chart->marks.count > 2 ? 2 : chart->marks.count;
}

/* Their names stand above the chart, clear of the curves, in two rows by turns. */
static void print_marks(const struct frame *frame)
{
    const struct chart_rules *marks = &frame->chart->marks;
    bool is_named = rows_of_mark_names(frame->chart) > 0;
    for (size_t i = 0; i < marks->count; i++) {
        if (!axis_holds(&frame->x, marks->items[i].place)) {
            continue;
        }
        double x = axis_place(&frame->x, marks->items[i].place);
        double top = is_named && i % 2 ? -16 : -2;
        print_upright(frame, "mark", x, top, HEIGHT);
        if (is_named) {
            markup_html(
                frame->stream,
                "<text class=\"answer\" x=\"%.2f%%\" y=\"%.0f\" text-anchor=\"%s\">%s</text>\n", x,
                top - 3,
                x < 20   ? "start"
                : x > 75 ? "end"
                         : "middle",
                marks->items[i].name);
        }
    }
}

static const char *dashes(const struct frame *frame, const char *kind, size_t number)
{
    return text_format(frame->arena, "%s b%zu", kind, number);
}

static void print_roof(const struct frame *frame)
{
    const struct curves *measured = &frame->chart->lines.items->points;
    double ridge = frame->chart->marks.items->place;
    double height = frame->chart->roof.place;
    double first = fmin(measured->items->x, ridge);
    struct curve_point corners[] = {
        {.x = first, .y.value = height * first / ridge},
        {.x = ridge, .y.value = height},
        {.x = fmax(measured->items[measured->count - 1].x, ridge), .y.value = height}};
    print_polyline(frame, dashes(frame, "model", 0), &(struct curves){corners, COUNT_OF(corners)},
                   0);
}

void draw_lines_frame(struct arena *arena, const struct chart *chart, FILE *stream)
{
    struct frame frame = frame_for(arena, chart, stream);
    markup_html(stream, "<svg width=\"100%%\" height=\"%.0f\" role=\"img\" aria-label=\"%s\">\n",
                HEIGHT, chart->title);
    print_axes(&frame);
    for (size_t i = 0; i < chart->baselines.count; i++) {
        if (axis_holds(&frame.y, chart->baselines.items[i].place)) {
            print_level(&frame, dashes(&frame, "baseline", i), chart->baselines.items[i].place);
        }
    }
    for (size_t i = 0; i < frame.models.count; i++) {
        print_polyline(&frame, dashes(&frame, "model", i), &chart->lines.items->points,
                       (unsigned)strtoul(frame.models.items[i].name, NULL, 10));
    }
    if (chart->roof.name) {
        print_roof(&frame);
    }
    print_marks(&frame);
    double count = (double)chart->lines.count;
    for (size_t i = 0; i < chart->lines.count; i++) {
        if (chart->lines.items[i].is_drawn) {
            print_line(&frame, &chart->lines.items[i],
                       ((double)i - (count - 1) / 2) *
                           fmin(APART_PIXELS, MAX_APART_PIXELS / count));
        }
    }
    for (size_t i = 0; i < chart->gaps.count; i++) {
        const struct curve_point *gap = &chart->gaps.items[i];
        print_marker(&frame, axis_place(&frame.x, gap->x), HEIGHT, "point c1", CROSS,
                     text_join(arena, chart->x_names.items[(size_t)gap->x], ": ", gap->note));
    }
    frame_print_levels(&frame);
    fputs("</svg>", stream);
}

const char *draw_lines_subtitle(struct arena *arena, const struct chart *chart)
{
    bool has_unit = unit_find(chart->unit)->reduction != UNIT_RELATIVE && !frame_shows_sizes(chart);
    return text_join(arena, spec_setting(&chart->spec, "y"), ", in ", has_unit ? chart->unit : "");
}

void draw_lines(struct arena *arena, const struct chart *chart, FILE *stream)
{
    struct frame frame = frame_for(arena, chart, stream);
    markup_html(stream, "<figure><figcaption>%s <small>%s</small>", chart->title,
                draw_lines_subtitle(arena, chart));
    if (chart->remark) {
        markup_html(stream, "<small class=\"remark%s\">%s</small>",
                    chart->is_remark_flagged ? " flagged" : "", chart->remark);
    }
    markup_html(stream, "</figcaption>\n<div class=\"chart marks%zu\">", rows_of_mark_names(chart));
    draw_lines_frame(arena, chart, stream);
    fputs("</div>\n", stream);
    frame_print_legend(&frame);
    draw_missing(arena, chart, stream);
    frame_print_values(&frame);
    fputs("</figure>\n", stream);
}
