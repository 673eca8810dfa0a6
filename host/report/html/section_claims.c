/* The articles' claims in the report. */
#include "format/explained.h"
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
            markup_html(page->stream, "<td class=\"%s\">%s</td>", *task ? "taken" : "idle", task);
        }
    }
    fputs("</tr></table>", page->stream);
}

static void print_verdict(const struct page *page, enum claim_verdict verdict)
{
    markup_html(page->stream, "<span class=\"%s\">",
                verdict == CLAIM_DIFFERS      ? "flagged"
                : verdict == CLAIM_REPRODUCED ? "good"
                                              : "absent");
    if (verdict == CLAIM_INCONCLUSIVE) {
        explained_print_word(claim_verdict_name(verdict), "inconclusive", page->stream);
    } else {
        markup_html(page->stream, "%s", claim_verdict_name(verdict));
    }
    fputs("</span>", page->stream);
}

static const char *id_of(const struct page *page, const struct article *article,
                         const struct claim *claim)
{
    return text_format(page->arena, "claim-%zu-%zu", (size_t)(article - page->articles.items) + 1,
                       (size_t)(claim - article->items) + 1);
}

/* The most telling tests come first, and any beyond a page's count of columns are folded. */
static void print_tests(const struct page *page, const struct claim *claim)
{
    for (size_t i = 0; i < claim->tests.count; i++) {
        if (i == SETUPS_MAX_COLUMNS) {
            markup_html(page->stream, "<details><summary>%zu more</summary>",
                        claim->tests.count - i);
        }
        fputs("<div>", page->stream);
        print_verdict(page, claim->tests.items[i].verdict);
        markup_html(page->stream, "%s</div>",
                    articles_outcome(page->arena, &page->all, &claim->tests.items[i]));
    }
    fputs(claim->tests.count > SETUPS_MAX_COLUMNS ? "</details>" : "", page->stream);
}

static void print_claim(const struct page *page, const struct article *article,
                        const struct claim *claim)
{
    markup_html(page->stream, "<li id=\"%s\"><b>%s</b><small>%s</small>",
                id_of(page, article, claim), claim->claim, articles_claimed(page->arena, claim));
    print_tests(page, claim);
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
    struct articles articles = page->articles;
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
            print_claim(page, article, &article->items[i]);
        }
        fputs("</ul></details>\n", page->stream);
    }
}

void section_claims_of_probe(const struct page *page, const struct probe *probe)
{
    const char *start =
        "<details><summary>The articles' claims that it tests</summary><ul class=\"claims\">\n";
    for (const struct article *article = page->articles.items;
         article < page->articles.items + page->articles.count; article++) {
        for (const struct claim *claim = article->items; claim < article->items + article->count;
             claim++) {
            if (text_is(claim->probe, probe->id) && *claim->finding) {
                fputs(start, page->stream);
                start = "";
                markup_html(page->stream,
                            "<li><a href=\"#%s\">%s</a>: ", id_of(page, article, claim),
                            claim->claim);
                print_verdict(page, claim->tests.items->verdict);
                markup_html(page->stream, "<small>%s</small></li>\n", article->title);
            }
        }
    }
    fputs(*start ? "" : "</ul></details>\n", page->stream);
}
