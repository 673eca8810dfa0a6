/* The articles' claims in the report. */
#include "report/page.h"

#include "analysis/claims.h"

static bool is_decided(const struct claim *claim)
{
    return text_has_word("reproduced differs", claim->verdict);
}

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
    markup_html(page->stream, "<tr><th scope=\"row\">%s<small>%s</small><small>%s</small>",
                claim->claim, claim->hardware, claim->correction);
    if (claim->example) {
        print_timetable(page, claim->example);
    }
    markup_html(
        page->stream,
        "</th><td>%s</td><td>%s<small>%s</small></td><td><b class=\"%s\">%s</b></td></tr>\n",
        claim->claimed, claim->answer, page->runs->count > 1 ? claim->device : "",
        is_decided(claim) || claim->example ? "value" : "absent", claim->verdict);
}

/* An article with a claim that these runs decide starts open. */
static void print_article(const struct page *page, const struct claim *claims, size_t count)
{
    size_t decided = 0;
    for (size_t i = 0; i < count; i++) {
        decided += is_decided(&claims[i]);
    }
    markup_html(
        page->stream,
        "<details%s><summary>%s: %zu of %zu claims tested</summary>\n<div class=\"wide\"><table>\n"
        "<tr><th>Claim</th><th>Claimed</th><th>Measured</th><th>Verdict</th></tr>\n",
        decided ? " open" : "", claims->article, decided, count);
    for (size_t i = 0; i < count; i++) {
        print_claim(page, &claims[i]);
    }
    fputs("</table></div></details>\n", page->stream);
}

void page_claims(const struct page *page)
{
    struct claims claims = claims_check(page->arena, page->runs);
    fputs("<h2 id=\"claims\">The articles' claims</h2>\n<p>Only a run on the hardware that a claim "
          "is "
          "about can test it. Other measurements are shown for interest.</p>\n",
          page->stream);
    for (size_t first = 0, i = 1; i <= claims.count; i++) {
        if (i == claims.count || !text_is(claims.items[i].article, claims.items[first].article)) {
            print_article(page, &claims.items[first], i - first);
            first = i;
        }
    }
}
