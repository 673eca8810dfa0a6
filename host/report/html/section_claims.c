/* The articles' claims in the report. */
#include "html/sections.h"
#include "listing/articles.h"

static void print_timetable(const struct page *page, const struct worked_example *example)
{
    struct graph_timetable table = graph_schedule(example->graph, example->chosen, example->policy);
    fputs("<table class=\"timetable\"><tr><th>Cycle</th>", page->stream);
    for (size_t cycle = 0; cycle < table.cycles; cycle++) {
        markup_html(page->stream, "<th>%zu</th>", cycle + 1);
    }
    for (unsigned slot = 0; slot < example->graph->slots; slot++) {
        markup_html(page->stream, "</tr><tr><th>Slot %zu</th>", (size_t)slot + 1);
        for (unsigned cycle = 0; cycle < table.cycles; cycle++) {
            const char *task = worked_example_task(page->arena, example, &table, cycle, slot);
            markup_html(page->stream, "<td class=\"%s\">%s</td>", *task ? "busy" : "idle", task);
        }
    }
    fputs("</tr></table>", page->stream);
}

static void print_claim(const struct page *page, const struct claim *claim)
{
    struct arena *arena = page->arena;
    markup_html(page->stream, "<li><b>%s</b><small>%s</small>", claim->claim,
                articles_claimed(arena, claim));
    for (const struct claim_test *test = claim->tests.items;
         test < claim->tests.items + claim->tests.count; test++) {
        markup_html(page->stream, "<div><span class=\"%s\">%s</span>%s</div>",
                    test->verdict == CLAIM_DIFFERS      ? "flagged"
                    : test->verdict == CLAIM_REPRODUCED ? "good"
                                                        : "absent",
                    claim_verdict_name(test->verdict), articles_outcome(arena, &page->runs, test));
    }
    if (claim->example) {
        print_timetable(page, claim->example);
    }
    if (*claim->correction) {
        markup_html(page->stream, "<small>%s</small>", claim->correction);
    }
    if (claim->tests.items->run) {
        markup_html(page->stream, "<small><a href=\"#%s\">The charts of %s</a> test it.</small>",
                    claim->probe, claim->probe);
    } else if (*claim->probe) {
        markup_html(page->stream, "<small>See the probe %s.</small>", claim->probe);
    }
    fputs("</li>\n", page->stream);
}

static void print_model_charts(const struct page *page, const struct article *article)
{
    for (size_t p = 0; p < probe_count; p++) {
        struct charts charts = articles_model_charts(page->arena, &page->runs, article, p);
        for (size_t i = 0; i < charts.count; i++) {
            page_chart(page, &charts.items[i]);
        }
    }
}

void section_claims(const struct page *page)
{
    struct articles articles = claims_check(page->arena, page->runs.items, page->runs.count);
    markup_html(page->stream,
                "<h2 id=\"claims\">The articles' claims</h2>\n<p>%s Only a run on the hardware "
                "that a claim is about "
                "can test it. Other measurements are shown for interest.</p>\n",
                articles_tally(page->arena, articles.items, articles.count));
    for (const struct article *article = articles.items; article < articles.items + articles.count;
         article++) {
        markup_html(page->stream, "<details><summary>%s <small>%s</small></summary>\n",
                    article->title, articles_tally(page->arena, article, 1));
        print_model_charts(page, article);
        fputs("<ul class=\"claims\">\n", page->stream);
        for (size_t i = 0; i < article->count; i++) {
            print_claim(page, &article->items[i]);
        }
        fputs("</ul></details>\n", page->stream);
    }
}
