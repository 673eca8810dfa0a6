/* The summary's table for a few set-ups, which has a row for each finding. */
#ifndef WAVEPROBE_SUMMARY_FINDING_ROWS_H
#define WAVEPROBE_SUMMARY_FINDING_ROWS_H

#include "summary/content.h"

/* In the order in which a short screen leaves them out. */
enum row_rank {
    ROW_MINOR,
    ROW_HEADLINE,
    ROW_CACHE,
    ROW_CORE,
};

void finding_rows_add(struct arena *arena, struct summary *summary);

/* Takes out the last row of that rank. False where there is none. */
bool finding_rows_drop(struct summary *summary, enum row_rank rank);

/* Whether it is one of the five core answers. */
bool summary_is_core(enum role role);

/* The heading of a finding's row, and a run's cell in it. The finding may be NULL. */
const char *summary_title_of(enum role role);
const char *summary_cell(struct arena *arena, const struct finding *finding, bool is_alone);

/* The class in report.css for that cell. */
const char *summary_style(const struct summary *summary, const struct finding *finding);

#endif
