#include "changes/history_charts.h"

#include "base/embedded.h"
#include "base/version.h"
#include "changes/compare_output.h"
#include "changes/history_output.h"
#include "html/page.h"
#include "results/units.h"

#define KEY                                                                                        \
    "A dot is a version's median, and its bar spans the repeats. Hollow dots are noisy, a cross "  \
    "has no value, and a dashed line marks a move."

/* The places of the charts in an SVG picture, in pixels. */
enum {
    ACROSS = 3,
    WIDTH = 370,
    LEFT = 62,
    RIGHT = 16,
    TOP = 58,
    HEIGHT = TOP + (int)DRAW_LINES_HEIGHT + 32,
    HEADING_HEIGHT = 52,
    LINE_CHARACTERS = 54,
};

/* These add to report.css. */
static const char page_style[] =
    ".panels{display:grid;gap:0 "
    "1.5rem;grid-template-columns:repeat(auto-fill,minmax(min(21rem,100%),1fr))}"
    ".panels figure{display:flex;flex-direction:column;justify-content:space-between}"
    ".panels .remark{display:block}.panels .chart{padding-top:1.3rem;padding-left:3.6rem}";
static const char picture_style[] =
    ".chart{font-family:system-ui,sans-serif}.chart .flagged{fill:var(--warning)}";

/* The first unit that has a value. A value in another has no place on the scale. */
static const char *unit_of(const struct trend *trend)
{
    for (size_t i = 0; i < trend->count; i++) {
        if (status_has_value(trend->items[i].merged.status)) {
            return trend->items[i].merged.unit;
        }
    }
    return NULL;
}

static bool has_moved(const struct trend *trend)
{
    bool moved = trend->overall && verdict_has_moved(trend->overall->verdict);
    for (size_t i = 0; i < trend->count; i++) {
        moved |= version_value_has_moved(&trend->items[i]);
    }
    return moved;
}

static void add_values(struct arena *arena, const struct trend *trend, struct chart *chart)
{
    struct chart_line line = {"", .is_drawn = true};
    for (const struct version_value *one = trend->items; one < trend->items + trend->count; one++) {
        const struct finding *value = &one->merged;
        bool is_drawn =
            status_has_value(value->status) && text_is_any_case(value->unit, chart->unit);
        struct curves *points = is_drawn ? &line.points : &chart->gaps;
        *ARENA_APPEND(arena, points) = (struct curve_point){.x = (double)one->version,
                                                            .y = value->value,
                                                            .status = value->status,
                                                            .note = finding_in_words(arena, value)};
        if (version_value_has_moved(one)) {
            *ARENA_APPEND(arena, &chart->marks) = (struct chart_rule){"", (double)one->version};
        }
    }
    *ARENA_APPEND(arena, &chart->lines) = line;
}

static struct chart chart_of(struct arena *arena, const struct version_list *versions,
                             const struct trend *trend, struct text_list names)
{
    struct text_list moves = history_moves(arena, versions, trend);
    const char *overall = history_overall(arena, trend);
    struct chart chart = {.kind = CHART_LINES,
                          .title =
                              compare_row_title(arena, trend->probe, trend->name, trend->point),
                          .unit = unit_of(trend),
                          .x_names = names,
                          .is_remark_flagged = moves.count > 0};
    chart.remark = moves.count ? text_join_list(arena, &moves, "; ")
                   : *overall  ? text_format(arena, "first to last: %s", overall)
                               : "";
    if (unit_find(chart.unit)->format == UNIT_IN_MULTIPLES) {
        *ARENA_APPEND(arena, &chart.spec) = (struct spec_entry){"y_scale", "", "log"};
    }
    add_values(arena, trend, &chart);
    return chart;
}

/* Those that have a value to draw, with the ones that moved first. */
static struct charts charts_of_history(struct arena *arena, const struct history *history)
{
    struct charts charts = {0};
    struct text_list names = {0};
    for (size_t v = 0; v < history->versions->count; v++) {
        *ARENA_APPEND(arena, &names) = history->versions->items[v].name;
    }
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < history->count; i++) {
            const struct trend *trend = &history->items[i];
            if (unit_of(trend) && has_moved(trend) == (pass == 0)) {
                *ARENA_APPEND(arena, &charts) = chart_of(arena, history->versions, trend, names);
            }
        }
    }
    return charts;
}

static size_t height_of(const struct charts *charts)
{
    return HEADING_HEIGHT + HEIGHT * ((charts->count + ACROSS - 1) / ACROSS);
}

static void print_panel(const struct chart *chart, size_t x, size_t y, FILE *stream)
{
    struct arena arena = {0};
    const char *title =
        text_join(&arena, chart->title, ", in ", draw_lines_subtitle(&arena, chart));
    markup_html(stream,
                "<g transform=\"translate(%zu %zu)\"><title>%s</title><text class=\"answer\" "
                "x=\"8\" y=\"24\">%s</text>"
                "<text class=\"%s\" x=\"8\" y=\"40\">%s</text>\n<svg x=\"%d\" y=\"%d\" "
                "width=\"%d\" height=\"%.0f\">",
                x, y, text_join(&arena, title, ": ", chart->remark),
                text_clipped(&arena, title, LINE_CHARACTERS - 6),
                chart->is_remark_flagged ? "flagged" : "",
                text_clipped(&arena, chart->remark, LINE_CHARACTERS), LEFT, TOP,
                WIDTH - LEFT - RIGHT, DRAW_LINES_HEIGHT);
    draw_lines_frame(&arena, chart, stream);
    fputs("</svg></g>\n", stream);
    arena_free(&arena);
}

void history_print_svg(struct arena *arena, const struct histories *histories, FILE *stream)
{
    struct charts *all = arena_alloc(arena, histories->count + 1, sizeof(*all));
    size_t height = 0;
    for (size_t i = 0; i < histories->count; i++) {
        all[i] = charts_of_history(arena, &histories->items[i]);
        height += height_of(&all[i]);
    }
    fprintf(
        stream,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" "
        "height=\"%zu\" viewBox=\"0 0 %d %zu\">\n<style><![CDATA[%s%s]]></style>\n"
        "<rect width=\"100%%\" height=\"100%%\" style=\"fill:var(--paper)\"/><g class=\"chart\">\n",
        ACROSS * WIDTH, height, ACROSS * WIDTH, height, embedded_text("report.css"), picture_style);
    for (size_t i = 0, top = 0; i < histories->count; top += height_of(&all[i++])) {
        markup_html(stream,
                    "<text class=\"answer\" style=\"font-size:16px\" x=\"8\" y=\"%zu\">%s</text>"
                    "<text x=\"8\" y=\"%zu\">%s</text>\n",
                    top + 24, history_heading(arena, histories->items[i].versions), top + 42, KEY);
        for (size_t t = 0; t < all[i].count; t++) {
            print_panel(&all[i].items[t], t % ACROSS * WIDTH,
                        top + HEADING_HEIGHT + t / ACROSS * HEIGHT, stream);
        }
    }
    fputs("</g></svg>\n", stream);
}

void history_print_html(struct arena *arena, const struct histories *histories, FILE *stream)
{
    fputs("<!DOCTYPE html>\n", stream);
    page_print_head("history", page_style, stream);
    fputs("<h1>History</h1>\n<p class=\"hint\">" KEY "</p>\n", stream);
    for (size_t i = 0; i < histories->count; i++) {
        struct charts charts = charts_of_history(arena, &histories->items[i]);
        markup_html(stream, "<h2>%s</h2>\n<div class=\"panels\">\n",
                    history_heading(arena, histories->items[i].versions));
        for (size_t t = 0; t < charts.count; t++) {
            struct arena scratch = {0};
            draw_lines(&scratch, &charts.items[t], stream);
            arena_free(&scratch);
        }
        fputs("</div>\n", stream);
    }
    fputs("<footer>These charts are from waveprobe " WAVEPROBE_VERSION
          ".</footer>\n</body>\n</html>\n",
          stream);
}
