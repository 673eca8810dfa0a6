/* The report's line charts, as inline SVG. */
#include "report/page.h"

#include "report/axis.h"

#include <math.h>
#include <string.h>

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

static void add_line(struct figure *figure, const struct curves *curves, const char *series,
                     const char *name, size_t number)
{
    struct arena *arena = figure->page->arena;
    struct curves points = curves_series(arena, curves, series);
    while (points.count > 0 && figure->chart->log_x && points.items->x <= 0) {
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
    figure->x = (struct axis){.from = LEFT, .to = RIGHT, .is_log = figure->chart->log_x};
    figure->y = (struct axis){.from = BOTTOM, .to = TOP, .is_log = figure->chart->log_y};
    if (!figure->y.is_log) {
        axis_include(&figure->y, 0);
    }
    if (text_is(unit_of(figure->items), "x")) {
        axis_include(&figure->y, 1);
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
        const char *unit = text_is(figure->items->points.items->x_unit, "B") ? "B" : "";
        markup_html(stream,
                    "<path class=\"grid\" d=\"M%.1f %.1fV%.1f\"/><text x=\"%.1f\" y=\"%.1f\" "
                    "text-anchor=\"middle\">%s</text>\n",
                    x, TOP, BOTTOM + 4, x, BOTTOM + 17,
                    finding_in_words(
                        arena, &(struct finding){.value.value = ticks.items[i], .unit = unit}));
    }
    const char *unit = unit_of(figure->items);
    markup_html(stream,
                "<text x=\"%.1f\" y=\"254\" text-anchor=\"middle\">%s</text><text x=\"2\" "
                "y=\"12\">%s</text>\n",
                (LEFT + RIGHT) / 2, figure->chart->x_title,
                text_join(arena, figure->chart->y_title, ", in ", text_is(unit, "x") ? "" : unit));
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

static void print_marks(const struct figure *figure, const char *probe)
{
    const struct page *page = figure->page;
    for (size_t i = 0; figure->chart->marks && page->runs->count == 1 && i < page->findings.count;
         i++) {
        const struct finding *finding = &page->findings.items[i];
        if (text_is(finding->probe, probe) && text_has_word(figure->chart->marks, finding->name) &&
            axis_holds(&figure->x, finding->value.value)) {
            double x = axis_place(&figure->x, finding->value.value);
            markup_html(page->stream,
                        "<path class=\"mark\" d=\"M%.1f %.1fV%.1f\"/><text class=\"answer\" "
                        "x=\"%.1f\" y=\"%.1f\">%s</text>\n",
                        x, TOP, BOTTOM, x + 3, BOTTOM - 5, finding_in_words(page->arena, finding));
        }
    }
}

static void print_figure(struct figure *figure, const char *probe, const char *title)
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
    for (size_t i = 0; i < figure->count; i++) {
        if (fits(figure, &figure->items[i])) {
            print_line(figure, &figure->items[i]);
        }
    }
    print_marks(figure, probe);
    fputs("</svg>\n<p class=\"legend\">", page->stream);
    for (size_t i = 0; (figure->count > 1 || page->runs->count > 1) && i < figure->count; i++) {
        fputs("<span>", page->stream);
        page_key(page, figure->items[i].number);
        markup_html(page->stream, "%s%s</span> ", figure->items[i].name,
                    fits(figure, &figure->items[i]) ? "" : " (in another unit, so not drawn)");
    }
    fputs("</p></figure>\n", page->stream);
}

void page_chart(const struct page *page, size_t probe, const struct chart *chart)
{
    struct arena *arena = page->arena;
    const struct saved_runs *runs = page->runs;
    struct figure shared = {.page = page, .chart = chart};
    struct text_list series = text_words(arena, chart->series);
    for (size_t s = 0; s < series.count; s++) {
        const char *name = text_replace(arena, series.items[s], "_", " ");
        if (runs->count == 1) {
            add_line(&shared, &runs->items[0].curves[probe], series.items[s], name, s);
            continue;
        }
        struct figure own = {.page = page, .chart = chart};
        for (size_t r = 0; r < runs->count; r++) {
            add_line(&own, &runs->items[r].curves[probe], series.items[s],
                     text_format(arena, "run %zu", r + 1), r);
        }
        print_figure(&own, probes[probe]->id,
                     text_join(arena, chart->title, ": ", series.count > 1 ? name : ""));
    }
    print_figure(&shared, probes[probe]->id, chart->title);
}
