/* The report's lists of failures and of runs. */
#include "format/wording.h"
#include "html/sections.h"
#include "runs/names.h"

#define MAX_FAILURES_LISTED 10

/* Those of every repeat, since a merged run may hide them. */
static void print_failures(const struct page *page)
{
    size_t total = 0;
    fputs("<h2 id=\"failures\">Failures</h2>\n<ul>\n", page->stream);
    for (size_t r = 0; r < page->all.count; r++) {
        const struct saved_run *run = &page->all.items[r];
        for (size_t i = 0; i < run->repeat_count * probe_count; i++) {
            size_t p = i % probe_count;
            struct text_list failures = wording_failures(
                page->arena, &run->repeats[i / probe_count], p, MAX_FAILURES_LISTED);
            for (size_t f = 0; f < failures.count; f++, total++) {
                const char *where =
                    text_join(page->arena, page->all.count > 1 ? page->all.names[r] : "", ", ",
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
    bool are_many = setups_are_many(&page->all);
    fputs("<h2 id=\"runs\">The runs</h2>\n", page->stream);
    fputs(are_many ? "<details><summary>When and how each was made</summary>\n" : "", page->stream);
    fputs("<ul class=\"runs\">\n", page->stream);
    for (size_t r = 0; r < page->all.count; r++) {
        const struct saved_run *run = &page->all.items[r];
        fputs("<li>", page->stream);
        if (page->all.count > 1 && !are_many) {
            draw_key(r, page->stream);
        }
        if (page->all.count > 1) {
            markup_html(page->stream, "<b>%s</b> is ", page->all.names[r]);
        }
        markup_html(page->stream, "%s", names_full(page->arena, run));
        for (size_t i = 0; i < run->repeat_count; i++) {
            markup_html(page->stream, "<small>%s</small>",
                        wording_circumstances(page->arena, &run->repeats[i].properties));
        }
        fputs("</li>\n", page->stream);
    }
    fputs(are_many ? "</ul></details>\n" : "</ul>\n", page->stream);
    fputs("<p>This file carries the runs' properties, curves and findings. The commands "
          "<code>summary</code>, <code>plot</code>, <code>report</code>, <code>compare</code>, "
          "<code>history</code> and <code>articles</code> take it in place of a folder.</p>\n",
          page->stream);
}

void section_runs(const struct page *page)
{
    print_failures(page);
    print_runs(page);
}
