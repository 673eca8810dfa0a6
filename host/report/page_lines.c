/* The report's line charts, as inline SVG. */
#include "report/page.h"

#include "report/axis.h"
#include "results/units.h"

#include <math.h>
#include <stdlib.h>

/* In the units of the viewBox, which are about a pixel each on a phone. */
#define LEFT 52.0
#define RIGHT 366.0
#define TOP 22.0
#define BOTTOM 218.0

/* Each starts from its centre. Their count and that of the colours have no common factor. */
static const char *const markers[] = {
    "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "m-2.7-2.7h5.4v5.4h-5.4z",
    "m0-3.8l3.6 6.4h-7.2z",
    "m0-4l4 4-4 4-4-4z",
    "m0 3.8l3.6-6.4h-7.2z",
};

struct line {
    struct curves points;
    const char *name;
    size_t number;
};

struct figure {
    const struct page *page;
    const struct chart *chart;
    size_t probe;
    struct line *items;
    size_t count;
    struct axis x;
    struct axis y;
};

void page_key(const struct page *page, size_t number)
{
    markup_html(page->stream,
                "<svg class=\"key c%zu\" viewBox=\"0 0 30 10\" aria-hidden=\"true\">"
                "<path class=\"line\" d=\"M0 5h30\"/><path class=\"point\" d=\"M15 5%s\"/></svg>",
                number % PAGE_COLOURS, markers[number % COUNT_OF(markers)]);
}

static bool has_log_x(const struct figure *figure)
{
    return *chart_setting(figure->chart, "x_scale") != '\0';
}

static void add_line(struct figure *figure, const struct curves *curves, const char *series,
                     const char *name, size_t number)
{
    struct arena *arena = figure->page->arena;
    struct curves points = curves_series(arena, curves, series);
    while (points.count > 0 && has_log_x(figure) && points.items->x <= 0) {
        points.items++;
        points.count--;
    }
    if (points.count > 0) {
        *ARENA_APPEND(arena, figure) = (struct line){points, name, number};
    }
}

static const char *unit_of(const struct line *line)
{
    return line->points.items->y_unit;
}

/* A line in another unit has no place on the axis, and the legend says so. */
static bool fits(const struct figure *figure, const struct line *line)
{
    return text_is_any_case(unit_of(line), unit_of(figure->items));
}

static void fit_axes(struct figure *figure)
{
    figure->x = (struct axis){.from = LEFT, .to = RIGHT, .is_log = has_log_x(figure)};
    figure->y = (struct axis){.from = BOTTOM,
                              .to = TOP,
                              .is_log = text_is(chart_setting(figure->chart, "y_scale"), "log")};
    if (!figure->y.is_log) {
        axis_include(&figure->y, 0);
    }
    const char *reaches = chart_setting(figure->chart, "y_reaches");
    if (*reaches) {
        axis_include(&figure->y, strtod(reaches, NULL));
    }
    for (const struct line *line = figure->items; line < figure->items + figure->count; line++) {
        for (size_t i = 0; i < line->points.count && fits(figure, line); i++) {
            axis_include(&figure->x, line->points.items[i].x);
            axis_include(&figure->y, line->points.items[i].y.value);
        }
    }
    axis_pad(&figure->x);
    axis_pad(&figure->y);
}

static void print_axes(const struct figure *figure)
{
    struct arena *arena = figure->page->arena;
    FILE *stream = figure->page->stream;
    struct ticks ticks = axis_ticks(arena, &figure->y);
    for (size_t i = 0; i < ticks.count; i++) {
        double y = axis_place(&figure->y, ticks.items[i]);
        markup_html(stream,
                    "<path class=\"grid\" d=\"M%.1f %.1fH%.1f\"/><text x=\"%.1f\" y=\"%.1f\" "
                    "text-anchor=\"end\">%s</text>\n",
                    LEFT, y, RIGHT, LEFT - 5, y + 4, text_number(arena, ticks.items[i], 3));
    }
    ticks = axis_ticks(arena, &figure->x);
    for (size_t i = 0; i < ticks.count; i++) {
        double x = axis_place(&figure->x, ticks.items[i]);
        const char *unit = text_is(chart_setting(figure->chart, "x_scale"), "bytes") ? "B" : "";
        markup_html(stream,
                    "<path class=\"grid\" d=\"M%.1f %.1fV%.1f\"/><text x=\"%.1f\" y=\"%.1f\" "
                    "text-anchor=\"middle\">%s</text>\n",
                    x, TOP, BOTTOM + 4, x, BOTTOM + 17, unit_in_words(arena, ticks.items[i], unit));
    }
    const char *unit = unit_of(figure->items);
    markup_html(stream,
                "<text x=\"%.1f\" y=\"254\" text-anchor=\"middle\">%s</text><text x=\"2\" "
                "y=\"12\">%s</text>\n",
                (LEFT + RIGHT) / 2, chart_setting(figure->chart, "x"),
                text_join(arena, chart_setting(figure->chart, "y"), ", in ",
                          unit_find(unit)->reduction == UNIT_RELATIVE ? "" : unit));
}

static void print_line(const struct figure *figure, const struct line *line)
{
    FILE *stream = figure->page->stream;
    const struct curve_point *end = line->points.items + line->points.count;
    markup_html(stream, "<g class=\"c%zu\"><polyline class=\"line\" points=\"",
                line->number % PAGE_COLOURS);
    for (const struct curve_point *point = line->points.items; point < end; point++) {
        markup_html(stream, "%.1f,%.1f ", axis_place(&figure->x, point->x),
                    axis_place(&figure->y, point->y.value));
    }
    fputs("\"/>\n", stream);
    for (const struct curve_point *point = line->points.items; point < end; point++) {
        double x = axis_place(&figure->x, point->x);
        if (point->y.low < point->y.high) {
            markup_html(stream, "<path class=\"interval\" d=\"M%.1f %.1fV%.1f\"/>", x,
                        axis_place(&figure->y, point->y.low),
                        axis_place(&figure->y, point->y.high));
        }
        markup_html(stream, "<path class=\"point %s\" d=\"M%.1f %.1f%s\"/>\n",
                    status_name(point->status), x, axis_place(&figure->y, point->y.value),
                    markers[line->number % COUNT_OF(markers)]);
    }
    fputs("</g>\n", stream);
}

/* A mark in the same place as the one before is left out. */
static void print_marks(const struct figure *figure)
{
    const struct page *page = figure->page;
    struct chart marks = chart_entries(page->arena, figure->chart, "mark");
    double before = NAN;
    unsigned count = 0;
    for (size_t i = 0; i < marks.count; i++) {
        const struct finding *finding =
            findings_find(&page->findings, probes[figure->probe]->id, marks.items[i].name);
        if (!finding || !axis_holds(&figure->x, finding->value.value) ||
            finding->value.value == before) {
            continue;
        }
        before = finding->value.value;
        double x = axis_place(&figure->x, before);
        bool on_right = x < (LEFT + RIGHT) / 2;
        markup_html(page->stream,
                    "<path class=\"mark\" d=\"M%.1f %.1fV%.1f\"/><text class=\"answer\" "
                    "x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>\n",
                    x, TOP, BOTTOM, on_right ? x + 3 : x - 3, BOTTOM - 5 - 13 * (count++ % 2),
                    on_right ? "start" : "end",
                    text_join(page->arena, marks.items[i].text, " ",
                              finding_in_words(page->arena, finding)));
    }
}

/* Gives their part of the legend. */
static struct chart print_baselines(const struct figure *figure)
{
    const struct page *page = figure->page;
    struct chart baselines = chart_entries(page->arena, figure->chart, "baseline");
    struct chart drawn = {0};
    for (size_t i = 0; i < baselines.count; i++) {
        const struct curve_point *point =
            curves_highest(&page->runs->items[0].curves[figure->probe], baselines.items[i].name);
        if (point && axis_holds(&figure->y, point->y.value)) {
            markup_html(page->stream, "<path class=\"baseline b%zu\" d=\"M%.1f %.1fH%.1f\"/>\n",
                        drawn.count, LEFT, axis_place(&figure->y, point->y.value), RIGHT);
            *ARENA_APPEND(page->arena, &drawn) = baselines.items[i];
        }
    }
    return drawn;
}

static void print_legend(const struct figure *figure, const struct chart *baselines)
{
    const struct page *page = figure->page;
    bool is_needed = figure->count + baselines->count > 1 || page->runs->count > 1;
    fputs("<p class=\"legend\">", page->stream);
    for (size_t i = 0; is_needed && i < figure->count; i++) {
        fputs("<span>", page->stream);
        page_key(page, figure->items[i].number);
        markup_html(page->stream, "%s%s</span> ", figure->items[i].name,
                    fits(figure, &figure->items[i]) ? "" : " (in another unit, so not drawn)");
    }
    for (size_t i = 0; i < baselines->count; i++) {
        markup_html(page->stream,
                    "<span><svg class=\"key\" viewBox=\"0 0 30 10\" aria-hidden=\"true\">"
                    "<path class=\"baseline b%zu\" d=\"M0 5h30\"/></svg>%s</span> ",
                    i, baselines->items[i].text);
    }
    fputs("</p>", page->stream);
}

/* Baselines and marks belong to one run, so they are left out where there are several. */
static void print_figure(struct figure *figure, const char *title)
{
    const struct page *page = figure->page;
    if (figure->count == 0) {
        return;
    }
    fit_axes(figure);
    markup_html(page->stream,
                "<figure><figcaption>%s</figcaption>\n<svg viewBox=\"0 0 384 260\" role=\"img\" "
                "aria-label=\"%s\">\n",
                title, title);
    print_axes(figure);
    struct chart baselines = page->runs->count == 1 ? print_baselines(figure) : (struct chart){0};
    for (size_t i = 0; i < figure->count; i++) {
        if (fits(figure, &figure->items[i])) {
            print_line(figure, &figure->items[i]);
        }
    }
    if (page->runs->count == 1) {
        print_marks(figure);
    }
    fputs("</svg>\n", page->stream);
    print_legend(figure, &baselines);
    fputs("</figure>\n", page->stream);
}

void page_lines(const struct page *page, size_t probe, const struct chart *chart)
{
    struct arena *arena = page->arena;
    const struct saved_runs *runs = page->runs;
    const char *title = chart->items[0].text;
    struct figure shared = {.page = page, .chart = chart, .probe = probe};
    struct chart series = chart_entries(arena, chart, "series");
    for (size_t s = 0; s < series.count; s++) {
        const struct chart_entry *entry = &series.items[s];
        if (runs->count == 1) {
            add_line(&shared, &runs->items[0].curves[probe], entry->name, entry->text, s);
            continue;
        }
        struct figure own = {.page = page, .chart = chart, .probe = probe};
        for (size_t r = 0; r < runs->count; r++) {
            add_line(&own, &runs->items[r].curves[probe], entry->name, page_run_name(page, r), r);
        }
        print_figure(&own, text_join(arena, title, ": ", series.count > 1 ? entry->text : ""));
    }
    print_figure(&shared, title);
}
