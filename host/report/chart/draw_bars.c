/* The report's bar charts. They are plain HTML, so their text wraps on a phone. */
#include "chart/draw.h"
#include "format/explained.h"
#include "format/markup.h"
#include "format/wording.h"

/* The share of its row, in percent, that the longest bar takes. The rest is for its interval. */
#define LONGEST_BAR 92

static bool is_cut(const struct chart *chart, const struct chart_bar *bar)
{
    struct estimate value = bar->finding.value;
    return chart_has_length(chart, bar) && value.low < value.high &&
           value.high * LONGEST_BAR / chart->longest > 100;
}

/* "noisy", "busy", or empty. */
static const char *roughness(const struct finding *finding)
{
    return finding->status != STATUS_NOISY ? "" : finding->is_busy ? "busy" : "noisy";
}

static bool disagrees(const struct finding *finding)
{
    return finding->check && finding_disagrees(finding);
}

static void print_length(struct arena *arena, const struct chart *chart,
                         const struct chart_bar *bar, FILE *stream)
{
    struct estimate length =
        estimate_clamped(estimate_scaled(bar->finding.value, LONGEST_BAR / chart->longest), 0, 100);
    const char *colour =
        bar->address ? "published" : text_format(arena, "c%zu", bar->style % DRAW_COLOURS);
    markup_html(stream, "<i class=\"%s%s\" style=\"width:%.1f%%\"></i>",
                text_join(arena, colour, " ", roughness(&bar->finding)),
                disagrees(&bar->finding) ? " disagrees" : "", length.value);
    if (length.low < length.high) {
        markup_html(stream, "<u class=\"%s\" style=\"left:%.1f%%;width:%.1f%%\"></u>",
                    is_cut(chart, bar) ? "cut" : "whole", length.low, length.high - length.low);
    }
}

static void print_bar(struct arena *arena, const struct chart *chart, const struct chart_bar *bar,
                      FILE *stream)
{
    const struct finding *finding = &bar->finding;
    const char *name = *bar->owner ? bar->owner : bar->heading;
    if (bar->address) {
        markup_html(stream, "<div class=\"row\"><a href=\"%s\">%s</a>", bar->address, name);
    } else {
        markup_html(stream, "<div class=\"row\"><span>%s</span>", name);
    }
    bool has_length = chart_has_length(chart, bar);
    const char *doubts =
        text_join(arena, roughness(finding), ", ", disagrees(finding) ? finding->check : "");
    const char *value = finding_in_words(arena, finding);
    markup_html(stream, "<b class=\"%s%s\">",
                disagrees(finding) ? "flagged"
                : has_length       ? "value"
                                   : "absent",
                bar->is_best ? " best" : "");
    explained_print(*doubts ? text_format(arena, "%s (%s)", value, doubts) : value, finding,
                    stream);
    markup_html(stream, "</b><div class=\"track\" title=\"%s\">",
                has_length ? wording_certainty(arena, finding) : "");
    if (has_length) {
        print_length(arena, chart, bar, stream);
    }
    fputs("</div></div>\n", stream);
}

void draw_bars(struct arena *arena, const struct chart *chart, FILE *stream)
{
    size_t count = chart->bars.count;
    size_t open = chart->open_bars && chart->open_bars < count ? chart->open_bars : count;
    bool has_cut = false;
    markup_html(stream, "<figure class=\"bars\"><figcaption>%s <small>%s</small></figcaption>\n",
                chart->title, chart_better_side(chart));
    for (size_t i = 0; i < count; i++) {
        const struct chart_bar *bar = &chart->bars.items[i];
        if (i == open) {
            markup_html(stream, "<details><summary>%zu more</summary>\n", count - open);
        }
        if (*bar->owner && *bar->heading && (i == 0 || !text_is(bar[-1].heading, bar->heading))) {
            markup_html(stream, "<h4>%s</h4>\n", bar->heading);
        }
        print_bar(arena, chart, bar, stream);
        has_cut |= is_cut(chart, bar);
    }
    fputs(open < count ? "</details>\n" : "", stream);
    fputs(has_cut ? "<p class=\"signs\">" DRAW_CUT_INTERVAL "</p>\n" : "", stream);
    draw_missing(arena, chart, stream);
    fputs("</figure>\n", stream);
}

void draw_missing(struct arena *arena, const struct chart *chart, FILE *stream)
{
    if (chart->missing.count > 0) {
        markup_html(stream, "<p class=\"signs\">%s</p>\n", chart_missing_in_words(arena, chart));
    }
}
