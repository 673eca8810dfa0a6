/* The report's larger sections. Each has its own file. */
#ifndef WAVEPROBE_HTML_SECTIONS_H
#define WAVEPROBE_HTML_SECTIONS_H

#include "html/page.h"

/* The picture and the summary. */
void section_overview(const struct page *page);

/* The table of one probe's findings. */
void section_findings(const struct page *page, const struct probe *probe);

void section_neighbours(const struct page *page);
void section_claims(const struct page *page);

#endif
