/* What stands under a line chart. */
#include "chart/draw.h"
#include "chart/frame.h"
#include "format/explained.h"
#include "format/markup.h"

static void print_plain_key(const struct frame *frame, const char *kind, size_t number,
                            const char *name)
{
    markup_html(frame->stream,
                "<span><svg class=\"key\" viewBox=\"0 0 30 10\" aria-hidden=\"true\">"
                "<path class=\"%s b%zu\" d=\"M0 5h30\"/></svg>%s</span> ",
                kind, number, name);
}

static void print_keys(const struct frame *frame)
{
    FILE *stream = frame->stream;
    const struct chart *chart = frame->chart;
    bool is_needed = chart->lines.count + chart->baselines.count + frame->models.count > 1 ||
                     chart->roof.name || chart->is_overlay;
    fputs("<p class=\"legend\">", stream);
    for (size_t i = 0; is_needed && i < chart->lines.count; i++) {
        if (chart->is_overlay && chart->lines.items[i].levels.count > 0) {
            continue; /* its key goes with its levels */
        }
        fputs("<span>", stream);
        draw_key(chart->lines.items[i].style, stream);
        markup_html(stream, "%s</span> ", chart->lines.items[i].name);
    }
    for (size_t i = 0; i < chart->baselines.count; i++) {
        if (axis_holds(&frame->y, chart->baselines.items[i].place)) {
            print_plain_key(frame, "baseline", i, chart->baselines.items[i].name);
        }
    }
    for (size_t i = 0; i < frame->models.count; i++) {
        print_plain_key(frame, "model", i, frame->models.items[i].text);
    }
    if (chart->roof.name) {
        print_plain_key(frame, "model", 0, chart->roof.name);
    }
    fputs("</p>\n", stream);
}

/* "L1 32 KiB at 1.56 ns · memory at 98 ns", after the run's name where there are several. */
static void print_levels(const struct frame *frame, const struct chart_line *line)
{
    fputs("<p class=\"levels\">", frame->stream);
    if (frame->chart->is_overlay) {
        draw_key(line->style, frame->stream);
        markup_html(frame->stream, "%s: ", line->name);
    }
    for (size_t i = 0; i < line->levels.count; i++) {
        const struct chart_level *level = &line->levels.items[i];
        markup_html(frame->stream, "%s<span><b>%s</b> %s</span>", i ? " · " : "", level->name,
                    text_join(frame->arena, level->size, " ",
                              text_join(frame->arena, "at", " ", level->latency)));
    }
    fputs("</p>\n", frame->stream);
}

/* Only the signs that the chart has are explained. */
static void print_signs(const struct frame *frame)
{
    FILE *stream = frame->stream;
    const struct chart *chart = frame->chart;
    bool has_noisy = false;
    bool has_busy = false;
    bool has_cut = false;
    for (const struct chart_line *line = chart->lines.items;
         line < chart->lines.items + chart->lines.count; line++) {
        for (size_t i = 0; i < line->points.count && line->is_drawn; i++) {
            const struct curve_point *point = &line->points.items[i];
            has_noisy |= point->status == STATUS_NOISY && !point->is_busy;
            has_busy |= point->status == STATUS_NOISY && point->is_busy;
            has_cut |= point->y.low < point->y.high && !(axis_holds(&frame->y, point->y.low) &&
                                                         axis_holds(&frame->y, point->y.high));
        }
    }
    fputs("<p class=\"signs\">", stream);
    if (has_noisy) {
        fputs("Hollow points are ", stream);
        explained_print_word("noisy", "noisy", stream);
        fputs(". ", stream);
    }
    if (has_busy) {
        fputs("Points with a dotted ring are from a ", stream);
        explained_print_word("busy", "busy", stream);
        fputs(" machine. ", stream);
    }
    markup_html(
        stream, "%s%s%s</p>\n", has_cut ? DRAW_CUT_INTERVAL " " : "",
        *spec_setting(&chart->spec, "line_through") ? "The line joins the powers of two. " : "",
        frame_has_levels(chart) && chart->marks.count ? "A dashed line ends each level." : "");
}

void frame_print_legend(const struct frame *frame)
{
    const struct chart *chart = frame->chart;
    markup_html(frame->stream, "<p class=\"axis\">%s</p>", spec_setting(&chart->spec, "x"));
    print_keys(frame);
    for (size_t i = 0; i < chart->lines.count; i++) {
        if (chart->lines.items[i].levels.count > 0) {
            print_levels(frame, &chart->lines.items[i]);
        }
    }
    print_signs(frame);
}
