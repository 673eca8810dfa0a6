/* The parts of the HTML report. */
#ifndef WAVEPROBE_REPORT_PAGE_H
#define WAVEPROBE_REPORT_PAGE_H

#include "analysis/published.h"
#include "report/chart.h"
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

/* The three kinds of chart. `probe` is a place in the list of probes. */

/* One run's series share a figure. With several runs, each series has a figure for all of them. */
void page_lines(const struct page *page, size_t probe, const struct chart *chart);

/* Gives the value that its scale reaches, which the next chart may want to share. */
double page_bars(const struct page *page, size_t probe, const struct chart *chart,
                 double most_before);

void page_timeline(const struct page *page, size_t probe, const struct chart *chart);

/* Bars for those of a probe's rates and times that none of its charts shows. */
void page_other_findings(const struct page *page, const struct probe *probe,
                         const struct charts *charts);

/* "run 2"; empty where there is only one. */
const char *page_run_name(const struct page *page, size_t run);

/* The colour, dashes and marker of the line with that number. */
void page_key(const struct page *page, size_t number);

/* The classes in report.css. */
#define PAGE_COLOURS 6

#endif
