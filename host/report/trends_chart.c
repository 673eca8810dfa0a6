/* Histories as charts: a small panel for each finding, in one SVG picture or on an HTML page. */
#include "base/embedded.h"
#include "base/version.h"
#include "report/axis.h"
#include "report/comparison.h"
#include "report/markup.h"
#include "report/report.h"
#include "report/trends.h"
#include "results/units.h"

#include <math.h>
#include <stdlib.h>

#define OPENING "<!-- This is from waveprobe history. -->\n"
#define KEY                                                                                        \
    "A dot is a version's median, and its bar spans the repeats. Hollow dots are noisy, a cross "  \
    "has no value, and a dashed line marks a move."

/* In pixels. */
enum {
    WIDTH = 370,
    HEIGHT = 215,
    LEFT = 62,
    RIGHT = WIDTH - 16,
    TOP = 48,
    BOTTOM = HEIGHT - 34,
    HEADING_HEIGHT = 52,
};

enum {
    PANELS_ACROSS = 3,
    MAX_NAMES = 5,
    LINE_CHARACTERS = 58,
    AXIS_CHARACTERS = 46,
};

/* The rest of the look is the report's. */
static const char style[] =
    ".trends{font:11px system-ui,sans-serif}.trends text{fill:var(--soft)}"
    ".trends .title{font-weight:bold;fill:var(--ink)}.trends .heading{font-size:16px}"
    ".trends .flagged{fill:var(--warning)}.panel{max-width:100%;height:auto}";

static double place_of(const struct lineage *lineage, size_t version)
{
    return (double)LEFT + (RIGHT - LEFT) * ((double)version + 0.5) / (double)lineage->count;
}

/* The first unit that has a value. A reading in another has no place on the scale. */
static const char *unit_of(const struct trend *trend)
{
    for (size_t i = 0; i < trend->count; i++) {
        if (status_has_value(trend->items[i].merged.status)) {
            return trend->items[i].merged.unit;
        }
    }
    return NULL;
}

static bool is_drawn(const struct reading *reading, const char *unit)
{
    return status_has_value(reading->merged.status) && text_is_any_case(reading->merged.unit, unit);
}

static void print_axes(struct arena *arena, const struct lineage *lineage, const struct axis *y,
                       const char *unit, FILE *stream)
{
    struct ticks ticks = axis_ticks(arena, y);
    for (size_t i = 0; i < ticks.count; i++) {
        double level = axis_place(y, ticks.items[i]);
        markup_html(stream,
                    "<path class=\"grid\" d=\"M%d %.1fH%d\"/>"
                    "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>\n",
                    LEFT, level, RIGHT, LEFT - 5, level + 4,
                    y->is_log ? unit_in_words(arena, ticks.items[i], unit)
                              : text_number(arena, ticks.items[i], 3));
    }
    size_t names = lineage->count <= MAX_NAMES ? lineage->count : 3;
    for (size_t i = 0; i < names; i++) {
        size_t version = names > 1 ? i * (lineage->count - 1) / (names - 1) : 0;
        bool is_at_edge = names < lineage->count && i + 1 == names;
        markup_html(stream, "<text x=\"%.1f\" y=\"%d\" text-anchor=\"%s\">%s</text>\n",
                    is_at_edge ? WIDTH - 6 : place_of(lineage, version), BOTTOM + 16,
                    is_at_edge ? "end" : "middle",
                    text_clipped(arena, lineage->items[version].name, AXIS_CHARACTERS / names));
    }
}

static void print_readings(struct arena *arena, const struct lineage *lineage,
                           const struct trend *trend, const struct axis *y, FILE *stream)
{
    const char *unit = unit_of(trend);
    const struct reading *end = trend->items + trend->count;
    double radius = fmax(1, fmin(3, (RIGHT - LEFT) / (2.5 * (double)lineage->count)));
    fputs("<g class=\"c0\"><polyline class=\"line\" points=\"", stream);
    for (const struct reading *one = trend->items; one < end; one++) {
        if (is_drawn(one, unit)) {
            fprintf(stream, "%.1f,%.1f ", place_of(lineage, one->version),
                    axis_place(y, one->merged.value.value));
        }
    }
    fputs("\"/>\n", stream);
    for (const struct reading *one = trend->items; one < end; one++) {
        double x = place_of(lineage, one->version);
        struct estimate value = one->merged.value;
        markup_html(stream, "<g><title>%s: %s</title>", lineage->items[one->version].name,
                    finding_in_words(arena, &one->merged));
        if (reading_has_moved(one)) {
            fprintf(stream, "<path class=\"mark\" d=\"M%.1f %dV%d\"/>", x, TOP, BOTTOM);
        }
        if (is_drawn(one, unit) && value.low < value.high) {
            fprintf(stream, "<path class=\"interval\" d=\"M%.1f %.1fV%.1f\"/>", x,
                    axis_place(y, value.low), axis_place(y, value.high));
        }
        if (is_drawn(one, unit)) {
            fprintf(stream, "<circle class=\"point %s\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>",
                    status_name(one->merged.status), x, axis_place(y, value.value), radius);
        } else {
            fprintf(stream, "<path class=\"interval c1\" d=\"M%.1f %dm-3-3l6 6m0-6l-6 6\"/>", x,
                    BOTTOM);
        }
        fputs("</g>\n", stream);
    }
    fputs("</g>\n", stream);
}

static void print_panel(const struct lineage *lineage, const struct trend *trend, FILE *stream)
{
    struct arena arena = {0};
    const char *unit = unit_of(trend);
    bool is_size = unit_find(unit)->format == UNIT_IN_MULTIPLES;
    struct axis y = {.from = BOTTOM, .to = TOP, .is_log = is_size};
    axis_include(&y, 0);
    for (const struct reading *one = trend->items; one < trend->items + trend->count; one++) {
        if (is_drawn(one, unit)) {
            axis_include(&y, one->merged.value.value);
        }
    }
    axis_pad(&y);
    struct text_list moves = trends_moves(&arena, lineage, trend);
    const char *title =
        text_join(&arena, comparison_title(&arena, trend->probe, trend->name, trend->point),
                  ", in ", is_size || unit_find(unit)->reduction == UNIT_RELATIVE ? "" : unit);
    const char *overall = trends_overall(&arena, trend);
    const char *remark = moves.count ? text_join_list(&arena, &moves, "; ")
                         : *overall  ? text_format(&arena, "first to last: %s", overall)
                                     : "";
    markup_html(stream,
                "<title>%s</title><text class=\"title\" x=\"8\" y=\"18\">%s</text>"
                "<text class=\"%s\" x=\"8\" y=\"34\">%s</text>\n",
                text_join(&arena, title, ": ", remark),
                text_clipped(&arena, title, LINE_CHARACTERS - 6), moves.count ? "flagged" : "",
                text_clipped(&arena, remark, LINE_CHARACTERS));
    print_axes(&arena, lineage, &y, unit, stream);
    print_readings(&arena, lineage, trend, &y, stream);
    arena_free(&arena);
}

static bool has_moved(const struct trend *trend)
{
    bool moved = trend->overall && verdict_has_moved(trend->overall->verdict);
    for (size_t i = 0; i < trend->count; i++) {
        moved |= reading_has_moved(&trend->items[i]);
    }
    return moved;
}

/* Those that have a value to draw, with the ones that moved first. */
static struct history panels_of(struct arena *arena, const struct history *history)
{
    struct history panels = {.lineage = history->lineage};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < history->count; i++) {
            const struct trend *trend = &history->items[i];
            if (unit_of(trend) && has_moved(trend) == (pass == 0)) {
                *ARENA_APPEND(arena, &panels) = *trend;
            }
        }
    }
    return panels;
}

static size_t height_of(const struct history *panels)
{
    return HEADING_HEIGHT + HEIGHT * ((panels->count + PANELS_ACROSS - 1) / PANELS_ACROSS);
}

void trends_print_svg(struct arena *arena, const struct histories *histories, FILE *stream)
{
    struct history *all = arena_alloc(arena, histories->count + 1, sizeof(*all));
    size_t height = 0;
    for (size_t i = 0; i < histories->count; i++) {
        all[i] = panels_of(arena, &histories->items[i]);
        height += height_of(&all[i]);
    }
    fprintf(stream,
            OPENING "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"trends\" width=\"%d\" "
                    "height=\"%zu\" viewBox=\"0 0 %d %zu\">\n<style><![CDATA[%s%s]]></style>\n"
                    "<rect width=\"100%%\" height=\"100%%\" style=\"fill:var(--paper)\"/>\n",
            PANELS_ACROSS * WIDTH, height, PANELS_ACROSS * WIDTH, height,
            embedded_text("report.css"), style);
    for (size_t i = 0, top = 0; i < histories->count; top += height_of(&all[i++])) {
        markup_html(stream,
                    "<text class=\"title heading\" x=\"8\" y=\"%zu\">%s</text>"
                    "<text x=\"8\" y=\"%zu\">%s</text>\n",
                    top + 24, trends_heading(arena, all[i].lineage), top + 42, KEY);
        for (size_t t = 0; t < all[i].count; t++) {
            fprintf(stream, "<g transform=\"translate(%zu %zu)\">", t % PANELS_ACROSS * WIDTH,
                    top + HEADING_HEIGHT + t / PANELS_ACROSS * HEIGHT);
            print_panel(all[i].lineage, &all[i].items[t], stream);
            fputs("</g>\n", stream);
        }
    }
    fputs("</svg>\n", stream);
}

void trends_print_html(struct arena *arena, const struct histories *histories, FILE *stream)
{
    fputs("<!DOCTYPE html>\n" OPENING, stream);
    report_print_head("history", style, stream);
    fputs("<h1>History</h1>\n<p class=\"hint\">" KEY "</p>\n", stream);
    for (size_t i = 0; i < histories->count; i++) {
        struct history panels = panels_of(arena, &histories->items[i]);
        markup_html(stream, "<h2>%s</h2>\n", trends_heading(arena, panels.lineage));
        for (size_t t = 0; t < panels.count; t++) {
            fprintf(stream,
                    "<svg class=\"trends panel\" role=\"img\" width=\"%d\" viewBox=\"0 0 %d %d\">",
                    WIDTH, WIDTH, HEIGHT);
            print_panel(panels.lineage, &panels.items[t], stream);
            fputs("</svg>\n", stream);
        }
    }
    fputs("<footer>These charts are from waveprobe " WAVEPROBE_VERSION
          ".</footer>\n</body>\n</html>\n",
          stream);
}
