/* What the sections of an HTML page have in common. */
#ifndef WAVEPROBE_HTML_PAGE_H
#define WAVEPROBE_HTML_PAGE_H

#include "chart/draw.h"
#include "format/markup.h"
#include "format/table.h"

struct page {
    struct arena *arena;
    FILE *stream;
    struct setups runs;
    struct findings findings; /* one of each that any run has */
    struct published_list published;
};

/* What follows a page's doctype, up to the start of its body. */
void page_print_head(const char *title, const char *more_style, FILE *stream);

void page_chart(const struct page *page, const struct chart *chart);

/* A table with a column for each run. It has a heading where there are several. */
struct table page_start_table(const struct page *page, const char *style);
void page_print_table(const struct page *page, const struct table *table);

#endif
