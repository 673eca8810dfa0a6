/* The report's line charts, as inline SVG.
 *
 * An x is a percentage of the chart's width, and a y is in pixels. So a chart fills any screen, and
 * its text and markers keep their size. */
#include "report/page.h"

#include "report/axis.h"
#include "results/units.h"
#include "results/wave_model.h"

#include <math.h>
#include <stdlib.h>

#define HEIGHT 240.0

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

struct frame {
    const struct page *page;
    const struct figure *figure;
    struct chart models;
    struct axis x;
    struct axis y;
};

void page_key(const struct page *page, size_t style)
{
    markup_html(page->stream,
                "<svg class=\"key c%zu\" viewBox=\"0 0 30 10\" aria-hidden=\"true\">"
                "<path class=\"line\" d=\"M0 5h30\"/><path class=\"point\" d=\"M15 5%s\"/></svg>",
                style % PAGE_COLOURS, markers[style % COUNT_OF(markers)]);
}

static const char *setting(const struct frame *frame, const char *key)
{
    return chart_setting(&frame->figure->chart, key);
}

static void fit_axes(struct frame *frame)
{
    const struct figure *figure = frame->figure;
    frame->x = (struct axis){.from = 0, .to = 100, .is_log = *setting(frame, "x_scale") != '\0'};
    frame->y =
        (struct axis){.from = HEIGHT, .to = 0, .is_log = text_is(setting(frame, "y_scale"), "log")};
    if (!frame->y.is_log) {
        axis_include(&frame->y, 0);
    }
    if (*setting(frame, "y_reaches")) {
        axis_include(&frame->y, strtod(setting(frame, "y_reaches"), NULL));
    }
    for (const struct figure_line *line = figure->lines.items;
         line < figure->lines.items + figure->lines.count; line++) {
        for (size_t i = 0; i < line->points.count && line->is_drawn; i++) {
            axis_include(&frame->x, line->points.items[i].x);
            axis_include(&frame->y, line->points.items[i].y.value);
        }
    }
    axis_pad(&frame->x);
    axis_pad(&frame->y);
}

static void print_level(const struct frame *frame, const char *kind, double value)
{
    double y = axis_place(&frame->y, value);
    markup_html(frame->page->stream, "<line class=\"%s\" x2=\"100%%\" y1=\"%.1f\" y2=\"%.1f\"/>",
                kind, y, y);
}

static void print_upright(const struct frame *frame, const char *kind, double x, double top,
                          double bottom)
{
    markup_html(frame->page->stream,
                "<line class=\"%s\" x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"%.1f\" y2=\"%.1f\"/>", kind, x,
                x, top, bottom);
}

static void print_axes(const struct frame *frame)
{
    struct arena *arena = frame->page->arena;
    FILE *stream = frame->page->stream;
    struct ticks ticks = axis_ticks(arena, &frame->y);
    for (size_t i = 0; i < ticks.count; i++) {
        print_level(frame, "grid", ticks.items[i]);
        markup_html(stream, "<text x=\"-5\" y=\"%.1f\" text-anchor=\"end\">%s</text>\n",
                    axis_place(&frame->y, ticks.items[i]) + 4,
                    text_number(arena, ticks.items[i], 3));
    }
    ticks = axis_ticks(arena, &frame->x);
    for (size_t i = 0; i < ticks.count; i++) {
        double x = axis_place(&frame->x, ticks.items[i]);
        print_upright(frame, "grid", x, 0, HEIGHT + 4);
        markup_html(stream, "<text x=\"%.2f%%\" y=\"%.1f\" text-anchor=\"middle\">%s</text>\n", x,
                    HEIGHT + 17,
                    unit_in_words(arena, ticks.items[i],
                                  text_is(setting(frame, "x_scale"), "bytes") ? "B" : ""));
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
    FILE *stream = frame->page->stream;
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

static void print_line(const struct frame *frame, const struct figure_line *line, double shift)
{
    FILE *stream = frame->page->stream;
    markup_html(stream, "<g class=\"c%zu\" transform=\"translate(%.1f)\">",
                line->style % PAGE_COLOURS, shift);
    print_polyline(frame, "line", &line->points, 0);
    for (const struct curve_point *point = line->points.items;
         point < line->points.items + line->points.count; point++) {
        double x = axis_place(&frame->x, point->x);
        if (point->y.low < point->y.high) {
            print_upright(frame, "interval", x, axis_place(&frame->y, point->y.high),
                          axis_place(&frame->y, point->y.low));
        }
        markup_html(
            stream,
            "<svg x=\"%.2f%%\" y=\"%.1f\"><path class=\"point %s%s\" d=\"M0 0%s\"/></svg>\n", x,
            axis_place(&frame->y, point->y.value), status_name(point->status),
            is_joined(frame, point->x) ? "" : " aside", markers[line->style % COUNT_OF(markers)]);
    }
    fputs("</g>\n", stream);
}

/* Their names stand above the chart, clear of the curves, in two rows by turns. */
static void print_marks(const struct frame *frame)
{
    const struct figure_rules *marks = &frame->figure->marks;
    for (size_t i = 0; i < marks->count; i++) {
        if (axis_holds(&frame->x, marks->items[i].place)) {
            double x = axis_place(&frame->x, marks->items[i].place);
            double top = i % 2 ? -16 : -2;
            print_upright(frame, "mark", x, top, HEIGHT);
            markup_html(
                frame->page->stream,
                "<text class=\"answer\" x=\"%.2f%%\" y=\"%.0f\" text-anchor=\"%s\">%s</text>\n", x,
                top - 3,
                x < 15   ? "start"
                : x > 85 ? "end"
                         : "middle",
                marks->items[i].name);
        }
    }
}

static const char *dashes(const struct frame *frame, const char *kind, size_t number)
{
    return text_format(frame->page->arena, "%s b%zu", kind, number);
}

static void print_plain_key(const struct frame *frame, const char *kind, const char *name)
{
    markup_html(frame->page->stream,
                "<span><svg class=\"key\" viewBox=\"0 0 30 10\" aria-hidden=\"true\">"
                "<path class=\"%s\" d=\"M0 5h30\"/></svg>%s</span> ",
                kind, name);
}

static void print_legend(const struct frame *frame)
{
    const struct page *page = frame->page;
    const struct figure *figure = frame->figure;
    bool is_needed = figure->lines.count + figure->baselines.count + frame->models.count > 1 ||
                     page->runs.count > 1;
    markup_html(page->stream, "<p class=\"axis\">%s</p><p class=\"legend\">", setting(frame, "x"));
    for (size_t i = 0; is_needed && i < figure->lines.count; i++) {
        fputs("<span>", page->stream);
        page_key(page, figure->lines.items[i].style);
        markup_html(page->stream, "%s</span> ", figure->lines.items[i].name);
    }
    for (size_t i = 0; i < figure->baselines.count; i++) {
        if (axis_holds(&frame->y, figure->baselines.items[i].place)) {
            print_plain_key(frame, dashes(frame, "baseline", i), figure->baselines.items[i].name);
        }
    }
    for (size_t i = 0; i < frame->models.count; i++) {
        print_plain_key(frame, dashes(frame, "model", i), frame->models.items[i].text);
    }
    fputs(*setting(frame, "line_through") ? "<span>The line joins the powers of two.</span></p>"
                                          : "</p>",
          page->stream);
}

void page_lines(const struct page *page, const struct figure *figure)
{
    struct frame frame = {page, figure,
                          .models = chart_entries(page->arena, &figure->chart, "model")};
    fit_axes(&frame);
    markup_html(
        page->stream,
        "<figure><figcaption>%s <small>%s</small></figcaption>\n<div class=\"chart marks%zu\">"
        "<svg width=\"100%%\" height=\"%.0f\" role=\"img\" aria-label=\"%s\">\n",
        figure->title,
        text_join(page->arena, setting(&frame, "y"), ", in ",
                  unit_find(figure->unit)->reduction == UNIT_RELATIVE ? "" : figure->unit),
        figure->marks.count > 2 ? 2 : figure->marks.count, HEIGHT, figure->title);
    print_axes(&frame);
    for (size_t i = 0; i < figure->baselines.count; i++) {
        if (axis_holds(&frame.y, figure->baselines.items[i].place)) {
            print_level(&frame, dashes(&frame, "baseline", i), figure->baselines.items[i].place);
        }
    }
    for (size_t i = 0; i < frame.models.count; i++) {
        print_polyline(&frame, dashes(&frame, "model", i), &figure->lines.items->points,
                       (unsigned)strtoul(frame.models.items[i].name, NULL, 10));
    }
    print_marks(&frame);
    double count = (double)figure->lines.count;
    for (size_t i = 0; i < figure->lines.count; i++) {
        if (figure->lines.items[i].is_drawn) {
            print_line(&frame, &figure->lines.items[i],
                       ((double)i - (count - 1) / 2) *
                           fmin(APART_PIXELS, MAX_APART_PIXELS / count));
        }
    }
    fputs("</svg></div>\n", page->stream);
    print_legend(&frame);
    fputs("</figure>\n", page->stream);
}
