#include "html/page.h"

#include "base/embedded.h"
#include "picture/picture.h"

/* More columns than these don't fit a phone, and the table then scrolls by itself. */
#define MAX_FITTED_RUNS 3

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
    fprintf(stream, "%s%s</style>\n</head>\n<body>\n", embedded_text("report.css"), more_style);
}

void page_chart(const struct page *page, const struct chart *chart)
{
    static void (*const kinds[])(struct arena *, const struct chart *, FILE *) = {
        [CHART_LINES] = draw_lines, [CHART_BARS] = draw_bars, [CHART_TIMETABLE] = draw_timetable};
    kinds[chart->kind](page->arena, chart, page->stream);
}

struct table page_start_table(const struct page *page, const char *style)
{
    size_t count = page->runs.count;
    const char *width = count == 1 ? "lone" : count <= MAX_FITTED_RUNS ? "fitted" : "many";
    struct table table = {page->arena, .has_heading = count > 1,
                          .style = text_join(page->arena, style, " ", width)};
    if (count > 1) {
        TABLE_ADD(&table, "");
        for (size_t r = 0; r < count; r++) {
            table_add_cell(&table, page->runs.names[r])->style =
                text_format(page->arena, "run c%zu", r % DRAW_COLOURS);
        }
    }
    return table;
}

void page_print_table(const struct page *page, const struct table *table)
{
    if (page->runs.count > MAX_FITTED_RUNS) {
        markup_html(page->stream,
                    "<small>The table has %zu columns of values. Where they don't all fit, it "
                    "scrolls sideways.</small>",
                    page->runs.count);
    }
    table_print(table, TABLE_HTML, page->stream);
}
