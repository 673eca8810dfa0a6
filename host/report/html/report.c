#include "html/report.h"

#include "base/version.h"
#include "html/sections.h"
#include "listing/markdown.h"
#include "runs/names.h"
#include "runs/ranking.h"
#include "runs/report_data.h"

static void print_html(const struct saved_runs *runs, struct role_holder sort_key, FILE *stream)
{
    struct arena arena = {0};
    struct page page = {&arena, stream, setups_of(&arena, runs),
                        .findings = saved_runs_findings(&arena, runs)};
    ranking_sort(&arena, &page.all, sort_key);
    page.runs = page.all;
    page.articles = claims_check(&arena, page.all.items, page.all.count);
    struct summary summary = summary_of(&arena, &page.all, page_start_table(&page, "summary"));
    fputs("<!DOCTYPE html>\n", stream);
    page_print_head(names_title(&arena, runs), "", stream);
    section_header(&page, &summary);
    if (setups_are_many(&page.all)) {
        page.runs = section_cards_to_chart(&arena, &summary);
        section_cards(&page, &summary);
    } else {
        page.bests = bests_of(&arena, &page.runs);
        section_overview(&page, &summary);
    }
    page.published = saved_runs_published(
        &arena, &(struct saved_runs){page.runs.items, .count = page.runs.count});
    section_probes(&page);
    section_neighbours(&page);
    section_claims(&page);
    section_runs(&page);
    page_print_end("Made by waveprobe " WAVEPROBE_VERSION ".", stream);
    /* The data comes last, so that a browser can show the whole page before it has read that. */
    report_data_print(runs, stream);
    fputs("</body>\n</html>\n", stream);
    arena_free(&arena);
}

/* Markdown has a column for each run, so the repeats of a set-up take its place together. */
static void print_markdown(const struct saved_runs *runs, struct role_holder sort_key, FILE *stream)
{
    struct arena arena = {0};
    struct setups setups = sort_key.kind ? setups_of(&arena, runs) : (struct setups){0};
    struct saved_runs sorted = {0};
    ranking_sort(&arena, &setups, sort_key);
    for (size_t r = 0; r < setups.count; r++) {
        for (size_t i = 0; i < setups.items[r].repeat_count; i++) {
            *ARENA_APPEND(&arena, &sorted) = setups.items[r].repeats[i];
        }
    }
    markdown_report(sort_key.kind ? &sorted : runs, stream);
    arena_free(&arena);
}

void report_print(const struct saved_runs *runs, struct report_form form, FILE *stream)
{
    (form.is_markdown ? print_markdown : print_html)(runs, form.sort_key, stream);
}

bool report_write(const struct guarded_file *file, const struct saved_runs *runs,
                  struct report_form form, struct error *error)
{
    struct draft draft;
    if (!draft_open(file->ledger->arena, file->path, &draft, error)) {
        return false;
    }
    report_print(runs, form, draft.stream);
    return guard_commit(file, &draft, error);
}
