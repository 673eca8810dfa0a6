#include "changes/history_charts.h"

#include "base/screen.h"
#include "base/version.h"
#include "changes/compare_output.h"
#include "changes/history_output.h"
#include "html/page.h"
#include "results/units.h"

#define KEY                                                                                        \
    "A dot is a version's median, and its bar spans the repeats. Hollow dots are noisy, a cross "  \
    "has no value, and a dashed line marks a move."

/* The places in an SVG picture, in pixels. It is one chart wide, as a phone is, since a picture is
 * shrunk to fit the screen and can't be laid out again. */
enum {
    WIDTH = 360,
    MARGIN = 8,
    LEFT = 62,
    RIGHT = 16,
    LINE_HEIGHT = 16,
    LINE_CHARACTERS = 46,
    BOLD_CHARACTERS = 42,
    ABOVE_FRAME = 14,
    BELOW_FRAME = 44,
};

/* These add to the report's styles. */
static const char page_style[] =
    ".panels{display:grid;gap:0 "
    "1.5rem;grid-template-columns:repeat(auto-fill,minmax(min(21rem,100%),1fr))}"
    ".panels .remark{display:block}.panels .chart{padding:20px 18px 34px 58px}";
static const char picture_style[] =
    ".chart{font-family:system-ui,sans-serif}.chart .flagged{fill:var(--warning)}"
    "@media(pointer:coarse){svg:root{width:100%;height:auto}}";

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
                                                            .y_unit = value->unit,
                                                            .status = value->status,
                                                            .is_busy = value->is_busy,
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
    *ARENA_APPEND(arena, &chart.spec) = (struct spec_entry){"x", "", "Version"};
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

/* Each of these takes the y at which it starts, and gives that at which it ends. With no stream, it
 * only measures. */
static size_t print_wrapped(struct arena *arena, const char *style, const char *text, size_t y,
                            FILE *stream)
{
    size_t room = text_is(style, "answer") ? BOLD_CHARACTERS : LINE_CHARACTERS;
    struct text_list lines = screen_wrap(arena, text, room, room);
    for (size_t i = 0; stream && i < lines.count; i++) {
        markup_html(stream, "<text class=\"%s\" x=\"%d\" y=\"%zu\">%s</text>\n", style, MARGIN,
                    y + (i + 1) * LINE_HEIGHT, lines.items[i]);
    }
    return y + lines.count * LINE_HEIGHT;
}

static size_t print_panel(const struct chart *chart, size_t y, FILE *stream)
{
    struct arena arena = {0};
    const char *title =
        text_join(&arena, chart->title, ", in ", draw_lines_subtitle(&arena, chart));
    y = print_wrapped(&arena, "answer", title, y, stream);
    y = print_wrapped(&arena, chart->is_remark_flagged ? "flagged" : "", chart->remark, y, stream);
    if (stream) {
        markup_html(stream, "<svg x=\"%d\" y=\"%zu\" width=\"%d\" height=\"%.0f\"><desc>%s</desc>",
                    LEFT, y + ABOVE_FRAME, WIDTH - LEFT - RIGHT, DRAW_LINES_HEIGHT, chart->remark);
        draw_lines_frame(&arena, chart, stream);
        fputs("</svg>\n", stream);
    }
    arena_free(&arena);
    return y + ABOVE_FRAME + (size_t)DRAW_LINES_HEIGHT + BELOW_FRAME;
}

static size_t print_panels(struct arena *arena, const struct histories *histories, FILE *stream)
{
    size_t y = MARGIN;
    for (size_t i = 0; i < histories->count; i++) {
        struct charts charts = charts_of_history(arena, &histories->items[i]);
        y = print_wrapped(arena, "answer", history_heading(arena, histories->items[i].versions), y,
                          stream);
        y = print_wrapped(arena, "", KEY, y, stream) + LINE_HEIGHT;
        for (size_t t = 0; t < charts.count; t++) {
            y = print_panel(&charts.items[t], y, stream);
        }
    }
    return y;
}

void history_print_svg(struct arena *arena, const struct histories *histories, FILE *stream)
{
    size_t height = print_panels(arena, histories, NULL);
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%zu\" viewBox=\"0 0 "
            "%d %zu\">\n<style><![CDATA[",
            WIDTH, height, WIDTH, height);
    page_print_chart_style(stream);
    fprintf(
        stream,
        "%s]]></style>\n"
        "<rect width=\"100%%\" height=\"100%%\" style=\"fill:var(--paper)\"/><g class=\"chart\">\n",
        picture_style);
    print_panels(arena, histories, stream);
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
    page_print_end("These charts are from waveprobe " WAVEPROBE_VERSION ".", stream);
    fputs("</body>\n</html>\n", stream);
}
