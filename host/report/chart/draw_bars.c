/* The report's bar charts. They are plain HTML, so their text wraps on a phone. */
#include "chart/draw.h"
#include "format/markup.h"

/* The share of its row, in percent, that the longest bar takes. The rest is for its interval. */
#define LONGEST_BAR 92

static void print_length(struct arena *arena, const struct chart *chart,
                         const struct chart_bar *bar, FILE *stream)
{
    struct estimate length =
        estimate_clamped(estimate_scaled(bar->finding.value, LONGEST_BAR / chart->longest), 0, 100);
    markup_html(stream, "<i class=\"%s %s\" style=\"width:%.1f%%\"></i>",
                bar->address ? "published" : text_format(arena, "c%zu", bar->style % DRAW_COLOURS),
                status_name(bar->finding.status), length.value);
    if (length.low < length.high) {
        markup_html(stream, "<u style=\"left:%.1f%%;width:%.1f%%\"></u>", length.low,
                    length.high - length.low);
    }
}

void draw_bars(struct arena *arena, const struct chart *chart, FILE *stream)
{
    markup_html(stream, "<figure class=\"bars\"><figcaption>%s <small>%s</small></figcaption>\n",
                chart->title, chart_better_side(chart));
    for (const struct chart_bar *bar = chart->bars.items;
         bar < chart->bars.items + chart->bars.count; bar++) {
        const char *name = *bar->owner ? bar->owner : bar->heading;
        if (*bar->owner && *bar->heading &&
            (bar == chart->bars.items || !text_is(bar[-1].heading, bar->heading))) {
            markup_html(stream, "<h4>%s</h4>\n", bar->heading);
        }
        if (bar->address) {
            markup_html(stream, "<div class=\"row\"><a href=\"%s\">%s</a>", bar->address, name);
        } else {
            markup_html(stream, "<div class=\"row\"><span>%s</span>", name);
        }
        bool has_length = chart_has_length(chart, bar);
        markup_html(stream, "<b class=\"%s\">%s%s</b><div class=\"track\">",
                    has_length ? "value" : "absent", finding_in_words(arena, &bar->finding),
                    bar->finding.status == STATUS_NOISY ? " (noisy)" : "");
        if (has_length) {
            print_length(arena, chart, bar, stream);
        }
        fputs("</div></div>\n", stream);
    }
    fputs("</figure>\n", stream);
}
