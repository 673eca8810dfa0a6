/* The report's tables of findings. */
#include "report/page.h"

#include "report/wording.h"

/* More columns than these don't fit a phone, and the table then scrolls by itself. */
#define MAX_FITTED_RUNS 3

const char *page_class_of(const struct finding *finding)
{
    if (finding && (finding->status == STATUS_FAILED || finding_disagrees(finding))) {
        return "flagged";
    }
    return finding && (status_has_value(finding->status) || finding_is_absent(finding)) ? "value"
                                                                                        : "absent";
}

void page_open_table(const struct page *page, const char *kind, const char *lone_columns)
{
    if (page->runs.count > MAX_FITTED_RUNS) {
        markup_html(page->stream,
                    "<small>The table has %zu columns of values. Where they don't all fit, it "
                    "scrolls sideways.</small>",
                    page->runs.count);
    }
    markup_html(page->stream, "<div class=\"wide\"><table class=\"%s %s\">\n", kind,
                page->runs.count == 1                 ? "lone"
                : page->runs.count <= MAX_FITTED_RUNS ? "fitted"
                                                      : "many");
    if (page->runs.count > 1) {
        fputs("<thead><tr><th></th>", page->stream);
        for (size_t r = 0; r < page->runs.count; r++) {
            markup_html(page->stream, "<th class=\"run c%zu\"><span>%s</span></th>",
                        r % PAGE_COLOURS, page->runs.names[r]);
        }
        fputs("</tr></thead>\n", page->stream);
    } else if (lone_columns) {
        fprintf(page->stream, "<thead><tr>%s</tr></thead>\n", lone_columns);
    }
    fputs("<tbody>\n", page->stream);
}

static void print_aside(const struct page *page, const char *text)
{
    if (*text) {
        markup_html(page->stream, "<small>%s</small>", text);
    }
}

static void print_cells(const struct page *page, const struct finding *finding)
{
    struct arena *arena = page->arena;
    markup_html(page->stream, "<td><b class=\"%s\">%s</b>", page_class_of(finding),
                finding_in_words(arena, finding));
    if (finding) {
        print_aside(page, wording_certainty(arena, finding));
        print_aside(page, wording_per_clock(arena, finding));
        fputs(page->runs.count == 1 ? "</td><td>" : "", page->stream);
        print_aside(page, text_join(arena, wording_claims(arena, finding), ": ", finding->check));
        print_aside(page, text_sentence(arena, finding->note));
    }
    fputs("</td>", page->stream);
}

static void print_row(const struct page *page, const struct finding *finding)
{
    markup_html(page->stream, "<tr><th scope=\"row\">%s<small>%s</small>",
                probe_finding_title(finding), finding->name);
    for (size_t i = 0; i < page->published.count; i++) {
        const struct published *published = &page->published.items[i];
        if (findings_are_alike(&published->finding, finding)) {
            markup_html(page->stream, "<small>Published: %s, by <a href=\"%s\">%s</a></small>",
                        finding_in_words(page->arena, &published->finding), published->address,
                        wording_credit(page->arena, published));
        }
    }
    fputs("</th>", page->stream);
    for (size_t r = 0; r < page->runs.count; r++) {
        print_cells(page,
                    findings_find(&page->runs.items[r].findings, finding->probe, finding->name));
    }
    fputs("</tr>\n", page->stream);
}

void page_findings(const struct page *page, const struct probe *probe)
{
    fputs("<details><summary>All of its findings, with their 95% intervals</summary>\n",
          page->stream);
    page_open_table(page, "findings", "<th>Finding</th><th>Measured</th><th>Remarks</th>");
    for (size_t i = 0; i < page->findings.count; i++) {
        if (text_is(page->findings.items[i].probe, probe->id)) {
            print_row(page, &page->findings.items[i]);
        }
    }
    fputs("</tbody></table></div></details>\n", page->stream);
}
