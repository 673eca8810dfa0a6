/* The parts of the HTML report. */
#ifndef WAVEPROBE_REPORT_PAGE_H
#define WAVEPROBE_REPORT_PAGE_H

#include "report/figure.h"
#include "report/markup.h"

struct page {
    struct arena *arena;
    FILE *stream;
    struct lineup runs;
    struct findings findings; /* one of each that any run has */
    struct published_list published;
};

/* The picture and the summary. */
void page_overview(const struct page *page);

/* The table of one probe's findings. */
void page_findings(const struct page *page, const struct probe *probe);

/* Opens a table with a column for each run, or with `lone_columns` where there is one run. */
void page_open_table(const struct page *page, const char *kind, const char *lone_columns);

/* The class in report.css for a finding's value. The finding may be NULL. */
const char *page_class_of(const struct finding *finding);

void page_neighbours(const struct page *page);
void page_claims(const struct page *page);

/* Any figure, and the three kinds of it. */
void page_figure(const struct page *page, const struct figure *figure);
void page_lines(const struct page *page, const struct figure *figure);
void page_bars(const struct page *page, const struct figure *figure);
void page_timetable(const struct page *page, const struct figure *figure);

/* The colour, dashes and marker of that style. */
void page_key(const struct page *page, size_t style);

/* The classes in report.css. */
#define PAGE_COLOURS 6

#endif
