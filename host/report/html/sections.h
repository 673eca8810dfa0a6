/* The report's larger sections. Each has its own file. */
#ifndef WAVEPROBE_HTML_SECTIONS_H
#define WAVEPROBE_HTML_SECTIONS_H

#include "html/page.h"
#include "summary/summary.h"

/* The title, and what is found of any like cards. */
void section_header(const struct page *page, const struct summary *summary);

/* The pictures and the summary, of no more set-ups than have a column each. */
void section_overview(const struct page *page, struct summary *summary);

/* The summary's doubts and remarks, as a list. */
void section_notices(const struct page *page, const struct summary *summary);

/* For many set-ups: a row for each, which opens to its own overview, and then ranked bars. */
void section_cards(const struct page *page, const struct summary *summary);

/* Which of many set-ups the probes' charts show: any that stand apart, and then the first. */
struct setups section_cards_to_chart(struct arena *arena, const struct summary *summary);

/* The contents, and a section for each probe. */
void section_probes(const struct page *page);

/* The table of one probe's findings. */
void section_findings(const struct page *page, const struct probe *probe);

/* A shorter table, of every finding of a lone run. */
void section_findings_in_brief(const struct page *page);

void section_neighbours(const struct page *page);
void section_claims(const struct page *page);

/* Links to the claims that the probe tests; nothing where it tests none. */
void section_claims_of_probe(const struct page *page, const struct probe *probe);

/* What failed, and when each run was made. */
void section_runs(const struct page *page);

#endif
