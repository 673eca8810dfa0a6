/* The parts of the HTML report. */
#ifndef WAVEPROBE_REPORT_PAGE_H
#define WAVEPROBE_REPORT_PAGE_H

#include "analysis/published.h"
#include "report/markup.h"

struct page {
    struct arena *arena;
    FILE *stream;
    const struct saved_runs *runs;
    struct findings findings; /* one of each that any run has */
    struct published_list published;
};

void page_findings(const struct page *page);
void page_claims(const struct page *page);

/* A probe's rates and times, with a bar for each run and each published figure. */
void page_bars(const struct page *page, const struct probe *probe);

/* One run's series share a chart. With several runs, each series has a chart for all of them. */
void page_chart(const struct page *page, size_t probe, const struct chart *chart);

/* The colour, dashes and marker of the line with that number. */
void page_key(const struct page *page, size_t number);

/* The classes in report.css. */
#define PAGE_COLOURS 6

#endif
