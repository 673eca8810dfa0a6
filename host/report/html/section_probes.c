/* The report's contents, and its section for each probe. */
#include "format/explained.h"
#include "format/wording.h"
#include "html/sections.h"
#include "probe/role_lookup.h"

/* A report with no more probes than these is short enough to fold none of them. */
#define FEW_PROBES 6

/* How many answers a folded probe shows under its question. */
#define MAX_ANSWERS 3

/* The core answers' probes start open, and so does that of the caches. */
static bool starts_open(const struct page *page, const struct probe *probe)
{
    size_t count = 0;
    for (size_t p = 0; p < probe_count; p++) {
        count += page_has_probe(page, probes[p]->id);
    }
    bool is_main = false;
    for (enum role role = ROLE_NONE; role < ROLE_COUNT; role++) {
        is_main |= (summary_is_core(role) || role == ROLE_MEMORY_LATENCY) &&
                   role_holder(role, 0).probe == probe;
    }
    return !setups_are_many(&page->all) && (is_main || count <= FEW_PROBES);
}

/* Places in the list of probes. */
struct places {
    size_t *items;
    size_t count;
};

/* Those that any run has, with the open ones first. */
static struct places places_in_order(const struct page *page)
{
    struct places places = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t p = 0; p < probe_count; p++) {
            if (page_has_probe(page, probes[p]->id) &&
                starts_open(page, probes[p]) == (pass == 0)) {
                *ARENA_APPEND(page->arena, &places) = p;
            }
        }
    }
    return places;
}

static void print_contents(const struct page *page, const struct places *places)
{
    fputs("<nav id=\"contents\"><h2>Contents</h2><ul>\n", page->stream);
    for (size_t i = 0; i < places->count; i++) {
        const struct probe *probe = probes[places->items[i]];
        markup_html(page->stream, "<li><a href=\"#%s\">%s</a></li>\n", probe->id, probe->question);
    }
    fputs("<li><a href=\"#claims\">The articles' claims</a></li>\n"
          "<li><a href=\"#failures\">Failures</a></li>\n"
          "<li><a href=\"#runs\">The runs</a></li>\n</ul></nav>\n",
          page->stream);
}

static void print_hints(const struct page *page)
{
    FILE *stream = page->stream;
    fputs("<p class=\"hint\">Points and bars have 95% intervals, and a point shows its value "
          "under the pointer. Curves that share a chart are set slightly apart. Hollow bars are ",
          stream);
    explained_print_word("noisy", "noisy", stream);
    fputs(", and striped ones are from a ", stream);
    explained_print_word("busy", "busy", stream);
    fputs(" machine. A word with a dotted line under it, such as ", stream);
    explained_print_word("inconclusive", "inconclusive", stream);
    fputs(", opens its meaning.</p>\n", stream);
    if (page->runs.count < page->all.count) {
        markup_html(
            stream,
            "<p id=\"charted\">The charts below show %zu of the %zu set-ups: %s. To chart "
            "others, give <code>waveprobe report</code> this file and another "
            "<code>--sort</code>, or only their runs.</p>\n",
            page->runs.count, page->all.count,
            text_enumerate(page->arena, &(struct text_list){page->runs.names, page->runs.count}));
    }
}

/* A lone run's first findings. Several runs' would not fit a line. */
static void print_answers(const struct page *page, const struct probe *probe)
{
    const struct findings *findings = &page->runs.items->findings;
    size_t count = 0;
    for (const struct finding *finding = findings->items;
         page->runs.count == 1 && finding < findings->items + findings->count; finding++) {
        if (text_is(finding->probe, probe->id) && count++ < MAX_ANSWERS) {
            fputs(count > 1 ? " · " : "<small>", page->stream);
            markup_html(page->stream, "%s: <b class=\"%s\">", probe_finding_title(finding),
                        wording_style(finding));
            explained_print(summary_cell(page->arena, finding, false), finding, page->stream);
            fputs("</b>", page->stream);
        }
    }
    fputs(count ? "</small>" : "", page->stream);
}

static void print_chart(const struct page *page, struct chart *chart)
{
    for (struct chart_bar *bar = chart->bars.items; bar < chart->bars.items + chart->bars.count;
         bar++) {
        bar->is_best = bar->finding.name && !bar->address &&
                       bests_have(&page->bests, &bar->finding, bar->style);
    }
    page_chart(page, chart);
}

static const char *why_nothing_is_drawn(const struct page *page, const struct probe *probe)
{
    if (page->runs.count < page->all.count) {
        return "There is nothing to draw for these set-ups.";
    }
    const struct finding *first = page->findings.items;
    while (!text_is(first->probe, probe->id)) {
        first++;
    }
    return text_join(page->arena, "There is nothing to draw.", " ",
                     text_sentence(page->arena, first->note));
}

/* Only the first chart starts open. */
static void print_charts(const struct page *page, size_t place)
{
    struct charts charts = charts_of(page->arena, &page->runs, place, &page->published);
    if (charts.count == 0) {
        markup_html(page->stream, "<p>%s</p>\n", why_nothing_is_drawn(page, probes[place]));
        return;
    }
    print_chart(page, charts.items);
    markup_html(page->stream, "<p>%s</p>\n", probes[place]->plot_guide);
    if (charts.count > 1) {
        markup_html(page->stream, "<details><summary>%zu more chart%s</summary>\n",
                    charts.count - 1, charts.count > 2 ? "s" : "");
        for (size_t i = 1; i < charts.count; i++) {
            print_chart(page, &charts.items[i]);
        }
        fputs("</details>\n", page->stream);
    }
}

static void print_probe(const struct page *page, size_t place)
{
    const struct probe *probe = probes[place];
    bool is_folded = !starts_open(page, probe);
    fputs(is_folded ? "<section><details class=\"probe\"><summary>\n" : "<section>\n",
          page->stream);
    markup_html(page->stream, "<h2 id=\"%s\">%s <small>%s</small></h2>\n", probe->id,
                probe->question, probe->id);
    if (is_folded) {
        print_answers(page, probe);
        fputs("</summary>\n", page->stream);
    }
    print_charts(page, place);
    section_findings(page, probe);
    section_claims_of_probe(page, probe);
    markup_html(page->stream,
                "<details><summary>Method and limits</summary><p>%s</p><p>%s</p></details>\n",
                probe->method, probe->limits);
    fputs(is_folded ? "</details></section>\n" : "</section>\n", page->stream);
}

void section_probes(const struct page *page)
{
    struct places places = places_in_order(page);
    print_contents(page, &places);
    print_hints(page);
    for (size_t i = 0; i < places.count; i++) {
        struct arena scratch = {0};
        struct page section = *page;
        section.arena = &scratch;
        print_probe(&section, places.items[i]);
        arena_free(&scratch);
    }
}
