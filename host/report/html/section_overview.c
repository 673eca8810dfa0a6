/* The report's first screen: the picture of the chip, and the summary. */
#include "format/card_sentences.h"
#include "html/sections.h"
#include "picture/picture.h"

/* With more, the summary takes the whole width, and the picture follows it. */
#define MAX_RUNS_BESIDE_PICTURE 3

/* With several runs, radio buttons choose the picture. That needs no script. */
static void print_pictures(const struct page *page)
{
    fputs("<div class=\"picture\">\n", page->stream);
    for (size_t r = 0; r < page->runs.count; r++) {
        if (page->runs.count > 1) {
            markup_html(page->stream,
                        "<input type=\"radio\" name=\"chip\" id=\"chip%zu\"%s><label "
                        "for=\"chip%zu\">%s</label>\n",
                        r, r == 0 ? " checked" : "", r, page->runs.names[r]);
        }
        fputs("<div>", page->stream);
        picture_print(&page->runs.items[r], page->stream);
        fputs("</div>\n", page->stream);
    }
    fputs("</div>\n", page->stream);
}

/* A page has room for all of the lines, where the summary's other forms have only the first. */
static void print_cards(const struct page *page, const struct card_checks *checks)
{
    for (const struct card_check *check = checks->items; check < checks->items + checks->count;
         check++) {
        struct text_list lines = card_sentences(page->arena, &page->runs, check);
        for (size_t i = 0; i < lines.count; i++) {
            markup_html(page->stream, "<p class=\"%s\"><strong>%s</strong></p>\n",
                        check->verdict == CARDS_AGREE ? "good" : "flagged", lines.items[i]);
        }
    }
}

void section_header(const struct page *page, const struct summary *summary)
{
    markup_html(page->stream, "<header><h1>%s</h1><small>%s</small></header>\n", summary->title,
                summary->subtitle);
    print_cards(page, &summary->checks);
}

void section_notices(const struct page *page, const struct summary *summary)
{
    fputs("\n<ul class=\"remarks\">\n", page->stream);
    for (size_t i = 0; i < summary->notices.count; i++) {
        markup_html(page->stream, "<li class=\"%s\">%s</li>\n",
                    i < summary->doubts ? "flagged" : "calm", summary->notices.items[i]);
    }
    fputs("</ul>\n", page->stream);
}

void section_overview(const struct page *page, struct summary *summary)
{
    FILE *stream = page->stream;
    markup_html(stream, "<div class=\"overview%s\">\n",
                page->runs.count > MAX_RUNS_BESIDE_PICTURE ? " crowded" : "");
    print_pictures(page);
    fputs("<div class=\"answers\">\n", stream);
    page_print_table(page, &summary->table);
    if (page->bests.count > 0) {
        fputs("<small>Here and below, ★ marks any value that <code>waveprobe compare</code> finds "
              "better than each "
              "of the others. Repeated runs let it tell smaller differences.</small>",
              stream);
    }
    section_notices(page, summary);
    if (summary->tips.count > 0) {
        fputs("<h3>" SUMMARY_TIPS_HEADING "</h3>\n<ul class=\"remarks\">\n", stream);
        for (size_t i = 0; i < summary->tips.count; i++) {
            markup_html(stream, "<li>%s</li>\n", summary->tips.items[i]);
        }
        fputs("</ul>\n", stream);
    }
    fputs("</div>\n</div>\n", stream);
}
