/* What the sections of an HTML page have in common. */
#ifndef WAVEPROBE_HTML_PAGE_H
#define WAVEPROBE_HTML_PAGE_H

#include "chart/draw.h"
#include "format/markup.h"
#include "format/table.h"
#include "html/best.h"
#include "runs/claims.h"

struct page {
    struct arena *arena;
    FILE *stream;
    struct setups all;
    struct setups runs; /* those in the probes' charts and tables: all, unless they are many */
    struct findings findings; /* one of each that any run has */
    struct published_list published;
    struct articles articles;
    struct bests bests; /* among `runs`; there are none where those are not all */
};

/* The colours of both themes, and the rules that charts need. */
void page_print_chart_style(FILE *stream);

/* What follows a page's doctype, up to the start of its body. */
void page_print_head(const char *title, const char *more_style, FILE *stream);

/* The meanings of the terms, the link back to the top, the footer, and the end of the page. */
void page_print_end(const char *footer, FILE *stream);

/* The same page for one of its set-ups alone. */
struct page page_of_one(const struct page *page, struct arena *arena, size_t setup);

/* Whether any run has a finding of that probe. */
bool page_has_probe(const struct page *page, const char *probe_id);

void page_chart(const struct page *page, const struct chart *chart);

/* A table with a column for each run. It has a heading where there are several. */
struct table page_start_table(const struct page *page, const char *style);

/* It marks the best value of each row that has one. */
void page_print_table(const struct page *page, struct table *table);

#endif
