/* The report's bar charts. They are plain HTML, so their text wraps on a phone. */
#include "report/page.h"

/* The share of its row, in percent, that the longest bar takes. The rest is for its interval. */
#define LONGEST_BAR 92

static void print_length(const struct page *page, const struct figure *figure,
                         const struct figure_bar *bar)
{
    struct estimate length = estimate_clamped(
        estimate_scaled(bar->finding.value, LONGEST_BAR / figure->longest), 0, 100);
    markup_html(page->stream, "<i class=\"%s %s\" style=\"width:%.1f%%\"></i>",
                bar->address ? "published"
                             : text_format(page->arena, "c%zu", bar->style % PAGE_COLOURS),
                status_name(bar->finding.status), length.value);
    if (length.low < length.high) {
        markup_html(page->stream, "<u style=\"left:%.1f%%;width:%.1f%%\"></u>", length.low,
                    length.high - length.low);
    }
}

void page_bars(const struct page *page, const struct figure *figure)
{
    markup_html(page->stream,
                "<figure class=\"bars\"><figcaption>%s <small>%s</small></figcaption>\n",
                figure->title, figure_better_side(figure));
    for (const struct figure_bar *bar = figure->bars.items;
         bar < figure->bars.items + figure->bars.count; bar++) {
        const char *name = *bar->source ? bar->source : bar->heading;
        if (*bar->source && *bar->heading &&
            (bar == figure->bars.items || !text_is(bar[-1].heading, bar->heading))) {
            markup_html(page->stream, "<h4>%s</h4>\n", bar->heading);
        }
        if (bar->address) {
            markup_html(page->stream, "<div class=\"row\"><a href=\"%s\">%s</a>", bar->address,
                        name);
        } else {
            markup_html(page->stream, "<div class=\"row\"><span>%s</span>", name);
        }
        bool has_length = figure_has_length(figure, bar);
        markup_html(page->stream, "<b class=\"%s\">%s%s</b><div class=\"track\">",
                    has_length ? "value" : "absent", finding_in_words(page->arena, &bar->finding),
                    bar->finding.status == STATUS_NOISY ? " (noisy)" : "");
        if (has_length) {
            print_length(page, figure, bar);
        }
        fputs("</div></div>\n", page->stream);
    }
    fputs("</figure>\n", page->stream);
}
