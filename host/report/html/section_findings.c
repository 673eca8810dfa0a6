/* The report's tables of findings. */
#include "format/wording.h"
#include "html/sections.h"

static void add_value(const struct page *page, const struct finding *finding, struct table *table)
{
    struct table_cell *cell = table_add_cell(table, finding_in_words(page->arena, finding));
    cell->style = wording_style(finding);
    cell->finding = finding;
    table_add_aside(table, finding ? wording_certainty(page->arena, finding) : "");
}

static void add_cells(const struct page *page, const struct finding *finding, struct table *table)
{
    struct arena *arena = page->arena;
    add_value(page, finding, table);
    if (finding) {
        table_add_aside(table, wording_per_clock(arena, finding));
        if (page->runs.count == 1) {
            table_add_cell(table, "")->finding = finding;
        }
        table_add_aside(table,
                        text_join(arena, wording_claims(arena, finding), ": ", finding->check));
        table_add_aside(table, text_sentence(arena, finding->note));
    }
}

static void add_row(const struct page *page, const struct finding *finding, struct table *table)
{
    struct arena *arena = page->arena;
    table_add_row(table);
    struct table_cell *title = table_add_cell(table, probe_finding_title(finding));
    table_add_aside(table, finding->name);
    for (size_t i = 0; i < page->published.count; i++) {
        const struct published *published = &page->published.items[i];
        if (findings_are_alike(&published->finding, finding)) {
            *ARENA_APPEND(arena, &title->asides) =
                (struct table_aside){text_format(arena, "Published: %s, by ",
                                                 finding_in_words(arena, &published->finding)),
                                     wording_credit(arena, published), published->address};
        }
    }
    for (size_t r = 0; r < page->runs.count; r++) {
        add_cells(page, findings_find(&page->runs.items[r].findings, finding->probe, finding->name),
                  table);
    }
}

void section_findings(const struct page *page, const struct probe *probe)
{
    struct table table = page_start_table(page, "findings");
    if (!table.has_heading) {
        TABLE_ADD(&table, "Finding", "Measured", "Remarks");
        table.has_heading = true;
    }
    for (size_t i = 0; i < page->findings.count; i++) {
        if (text_is(page->findings.items[i].probe, probe->id)) {
            add_row(page, &page->findings.items[i], &table);
        }
    }
    fputs("<details><summary>All of its findings, with their 95% intervals</summary>\n",
          page->stream);
    page_print_table(page, &table);
    fputs("</details>\n", page->stream);
}

/* Only a finding without a value has its note, since a hundred cards' notes make a slow page. */
void section_findings_in_brief(const struct page *page)
{
    struct table table = {page->arena, .style = "brief"};
    for (const struct finding *finding = page->findings.items;
         finding < page->findings.items + page->findings.count; finding++) {
        TABLE_ADD(&table,
                  text_join(page->arena, finding->probe, ": ", probe_finding_title(finding)));
        add_value(page, finding, &table);
        table_add_aside(&table, status_has_value(finding->status)
                                    ? ""
                                    : text_sentence(page->arena, finding->note));
    }
    fputs("<details><summary>All of its findings, with their 95% intervals</summary>\n",
          page->stream);
    page_print_table(page, &table);
    fputs("</details>\n", page->stream);
}
