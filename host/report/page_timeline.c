/* The report's charts of when each task ran. */
#include "report/page.h"

#include "results/units.h"

#include <math.h>

static struct curves part_of(struct arena *arena, const struct curves *curves,
                             const struct chart_entry *series, const char *part)
{
    return curves_series(arena, curves, text_format(arena, "%s_%s", series->name, part));
}

static void print_tasks(const struct page *page, const struct curves *curves,
                        const struct chart_entry *series, size_t number, double latest)
{
    struct curves ends = part_of(page->arena, curves, series, "end");
    struct curves lengths = part_of(page->arena, curves, series, "length");
    if (ends.count == 0 || lengths.count == 0) {
        return;
    }
    const struct curve_point *last = curves_highest(&ends, NULL);
    markup_html(page->stream, "<p><span>%s</span><b>%s</b></p>\n", series->text,
                unit_in_words(page->arena, last->y.value, last->y_unit));
    for (const struct curve_point *end = ends.items; end < ends.items + ends.count; end++) {
        const struct curve_point *length = curves_find(
            &lengths, &(struct curve_point){.series = lengths.items->series, .x = end->x});
        double start = length ? fmax(0, end->y.value - length->y.value) : end->y.value;
        markup_html(page->stream,
                    "<div><i class=\"c%zu\" "
                    "style=\"margin-left:%.1f%%;width:%.1f%%\"><small>%g</small></i></div>\n",
                    number % PAGE_COLOURS, start / latest * 100,
                    (end->y.value - start) / latest * 100, end->x);
    }
}

void page_timeline(const struct page *page, size_t probe, const struct chart *chart)
{
    struct chart series = chart_entries(page->arena, chart, "series");
    for (size_t r = 0; r < page->runs->count; r++) {
        const struct curves *curves = &page->runs->items[r].curves[probe];
        double latest = 0;
        for (size_t s = 0; s < series.count; s++) {
            struct curves ends = part_of(page->arena, curves, &series.items[s], "end");
            latest = ends.count ? fmax(latest, curves_highest(&ends, NULL)->y.value) : latest;
        }
        if (latest == 0) {
            continue;
        }
        markup_html(page->stream, "<figure class=\"bars timeline\"><figcaption>%s</figcaption>\n",
                    text_join(page->arena, chart->items[0].text, ": ", page_run_name(page, r)));
        for (size_t s = 0; s < series.count; s++) {
            print_tasks(page, curves, &series.items[s], s, latest);
        }
        fputs("</figure>\n", page->stream);
    }
}
