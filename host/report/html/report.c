#include "html/report.h"

#include "base/version.h"
#include "format/wording.h"
#include "html/sections.h"
#include "listing/markdown.h"
#include "runs/names.h"
#include "runs/report_data.h"

#define MAX_FAILURES_LISTED 10

/* NULL where no run has a finding of that probe. */
static const struct finding *first_finding(const struct page *page, const struct probe *probe)
{
    for (size_t i = 0; i < page->findings.count; i++) {
        if (text_is(page->findings.items[i].probe, probe->id)) {
            return &page->findings.items[i];
        }
    }
    return NULL;
}

static void print_contents(const struct page *page)
{
    fputs("<nav>", page->stream);
    for (size_t p = 0; p < probe_count; p++) {
        if (first_finding(page, probes[p])) {
            markup_html(page->stream, "<a href=\"#%s\">%s</a> ", probes[p]->id, probes[p]->id);
        }
    }
    fputs("<a href=\"#claims\">The articles' claims</a> <a href=\"#failures\">Failures</a> "
          "<a href=\"#runs\">The runs</a></nav>\n",
          page->stream);
}

static void print_probe(const struct page *page, size_t place)
{
    const struct probe *probe = probes[place];
    /* The further charts are folded. Several runs make each one longer. */
    size_t open = page->runs.count == 1 ? 2 : 1;
    struct arena scratch = {0};
    struct page section = *page;
    section.arena = &scratch;
    struct charts charts = charts_of(&scratch, &page->runs, place, &page->published);
    markup_html(page->stream, "<section>\n<h2 id=\"%s\">%s <small>%s</small></h2>\n", probe->id,
                probe->question, probe->id);
    for (size_t i = 0; i < charts.count && i < open; i++) {
        page_chart(&section, &charts.items[i]);
    }
    markup_html(page->stream, "<p>%s</p>\n",
                charts.count
                    ? probe->plot_guide
                    : text_join(&scratch, "There is nothing to draw.", " ",
                                text_sentence(&scratch, first_finding(page, probe)->note)));
    if (charts.count > open) {
        size_t more = charts.count - open;
        markup_html(page->stream, "<details><summary>%zu more chart%s</summary>\n", more,
                    more > 1 ? "s" : "");
        for (size_t i = open; i < charts.count; i++) {
            page_chart(&section, &charts.items[i]);
        }
        fputs("</details>\n", page->stream);
    }
    section_findings(&section, probe);
    markup_html(
        page->stream,
        "<details><summary>Method and limits</summary><p>%s</p><p>%s</p></details>\n</section>\n",
        probe->method, probe->limits);
    arena_free(&scratch);
}

/* Those of every repeat, since a merged run may hide them. */
static void print_failures(const struct page *page)
{
    size_t total = 0;
    fputs("<h2 id=\"failures\">Failures</h2>\n<ul>\n", page->stream);
    for (size_t r = 0; r < page->runs.count; r++) {
        const struct saved_run *run = &page->runs.items[r];
        for (size_t i = 0; i < run->repeat_count * probe_count; i++) {
            size_t p = i % probe_count;
            struct text_list failures = wording_failures(
                page->arena, &run->repeats[i / probe_count], p, MAX_FAILURES_LISTED);
            for (size_t f = 0; f < failures.count; f++, total++) {
                const char *where =
                    text_join(page->arena, page->runs.count > 1 ? page->runs.names[r] : "", ", ",
                              run->repeat_count > 1
                                  ? text_format(page->arena, "repeat %zu", i / probe_count + 1)
                                  : "");
                markup_html(page->stream, "<li><b>%s:</b> %s</li>\n",
                            text_join(page->arena, where, ", ", probes[p]->id), failures.items[f]);
            }
        }
    }
    fputs(total ? "</ul>\n" : "<li>Nothing failed.</li></ul>\n", page->stream);
}

static void print_runs(const struct page *page)
{
    fputs("<h2 id=\"runs\">The runs</h2>\n<ul class=\"runs\">\n", page->stream);
    for (size_t r = 0; r < page->runs.count; r++) {
        const struct saved_run *run = &page->runs.items[r];
        fputs("<li>", page->stream);
        if (page->runs.count > 1) {
            draw_key(r, page->stream);
            markup_html(page->stream, "<b>%s</b> is ", page->runs.names[r]);
        }
        markup_html(page->stream, "%s", names_full(page->arena, run));
        for (size_t i = 0; i < run->repeat_count; i++) {
            markup_html(page->stream, "<small>%s</small>",
                        wording_circumstances(page->arena, &run->repeats[i].properties));
        }
        fputs("</li>\n", page->stream);
    }
    fputs("</ul>\n<p>This file carries the runs' properties, curves and findings. The commands "
          "<code>summary</code>, <code>plot</code>, <code>report</code>, <code>compare</code>, "
          "<code>history</code> and <code>articles</code> take it in place of a folder.</p>\n",
          page->stream);
}

void report_html(const struct saved_runs *runs, FILE *stream)
{
    struct arena arena = {0};
    struct page page = {&arena, stream, setups_of(&arena, runs), saved_runs_findings(&arena, runs),
                        saved_runs_published(&arena, runs)};
    fputs("<!DOCTYPE html>\n", stream);
    page_print_head(names_title(&arena, runs), "", stream);
    section_overview(&page);
    print_contents(&page);
    fputs(
        "<p class=\"hint\">Points and bars have 95% intervals. Hollow ones are noisy, which means "
        "that they are not known to 3%. Curves that share a chart are set slightly apart.</p>\n",
        stream);
    for (size_t p = 0; p < probe_count; p++) {
        if (first_finding(&page, probes[p])) {
            print_probe(&page, p);
        }
    }
    section_neighbours(&page);
    section_claims(&page);
    print_failures(&page);
    print_runs(&page);
    report_data_print(runs, stream);
    fputs("<footer>Made by waveprobe " WAVEPROBE_VERSION ".</footer>\n</body>\n</html>\n", stream);
    arena_free(&arena);
}

bool report_write(const struct guarded_file *file, const struct saved_runs *runs, bool markdown,
                  struct error *error)
{
    struct draft draft;
    if (!draft_open(file->ledger->arena, file->path, &draft, error)) {
        return false;
    }
    (markdown ? markdown_report : report_html)(runs, draft.stream);
    return guard_commit(file, &draft, error);
}
