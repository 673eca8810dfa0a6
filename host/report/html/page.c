#include "html/page.h"

#include "base/embedded.h"
#include "html/glossary.h"
#include "picture/picture.h"

/* More columns than these fit no phone. */
#define MAX_FITTED_RUNS 3

/* So many bold letters fit across the narrowest table that has columns, less its gaps. */
#define LETTERS_ACROSS 33

void page_print_chart_style(FILE *stream)
{
    fprintf(stream, "%s%s", embedded_text("theme.css"), embedded_text("charts.css"));
}

void page_print_head(const char *title, const char *more_style, FILE *stream)
{
    markup_html(stream,
                "<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" "
                "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                "<title>waveprobe: %s</title>\n<style>\n",
                title);
    picture_print_style(stream);
    page_print_chart_style(stream);
    fprintf(stream, "%s%s%s</style>\n</head>\n<body>\n", embedded_text("report.css"),
            embedded_text("tables.css"), more_style);
}

void page_print_end(const char *footer, FILE *stream)
{
    glossary_print(stream);
    markup_html(stream, "<a class=\"up\" href=\"#top\">↑ Top</a>\n<footer>%s</footer>\n", footer);
}

struct page page_of_one(const struct page *page, struct arena *arena, size_t setup)
{
    struct saved_run *run = &page->all.items[setup];
    struct saved_runs *repeats = arena_alloc(arena, 1, sizeof(*repeats));
    *repeats = saved_run_repeats(arena, run);
    struct setups one = {run, 1, &page->all.names[setup], .unmerged = repeats};
    return (struct page){arena, page->stream, one, one, .findings = run->findings};
}

bool page_has_probe(const struct page *page, const char *probe_id)
{
    for (size_t i = 0; i < page->findings.count; i++) {
        if (text_is(page->findings.items[i].probe, probe_id)) {
            return true;
        }
    }
    return false;
}

void page_chart(const struct page *page, const struct chart *chart)
{
    static void (*const kinds[])(struct arena *, const struct chart *, FILE *) = {
        [CHART_LINES] = draw_lines, [CHART_BARS] = draw_bars, [CHART_TIMETABLE] = draw_timetable};
    kinds[chart->kind](page->arena, chart, page->stream);
}

/* The classes by which tables.css tells how much room the columns need. */
static const char *width_class(const struct page *page)
{
    size_t count = page->runs.count;
    if (count == 1 || count > MAX_FITTED_RUNS) {
        return count == 1 ? "lone" : "several many";
    }
    for (size_t r = 0; r < count; r++) {
        struct text_list words = text_words(page->arena, page->runs.names[r]);
        for (size_t i = 0; i < words.count; i++) {
            if (text_width(words.items[i]) * count > LETTERS_ACROSS) {
                return "several wordy";
            }
        }
    }
    return "several";
}

struct table page_start_table(const struct page *page, const char *style)
{
    size_t count = page->runs.count;
    struct table table = {page->arena, .has_heading = count > 1,
                          .style = text_join(page->arena, style, " ", width_class(page)),
                          .names_columns_in_cells = count > 1};
    if (count > 1) {
        TABLE_ADD(&table, "");
        for (size_t r = 0; r < count; r++) {
            table_add_cell(&table, page->runs.names[r])->style =
                text_format(page->arena, "run c%zu", r % DRAW_COLOURS);
        }
    }
    return table;
}

/* A role may be filled by different findings in different runs, and those were not compared. */
static bool is_of_one_finding(const struct table_row *row, const struct finding *finding)
{
    bool is_one = true;
    for (size_t c = 1; c < row->count; c++) {
        is_one &= !row->items[c].finding || findings_are_alike(row->items[c].finding, finding);
    }
    return is_one;
}

void page_print_table(const struct page *page, struct table *table)
{
    for (struct table_row *row = table->items; row < table->items + table->count; row++) {
        for (size_t c = 1; c < row->count; c++) {
            struct table_cell *cell = &row->items[c];
            if (cell->finding && cell->style && bests_have(&page->bests, cell->finding, c - 1) &&
                is_of_one_finding(row, cell->finding)) {
                cell->style = text_join(page->arena, cell->style, " ", "best");
            }
        }
    }
    table_print(table, TABLE_HTML, page->stream);
}
