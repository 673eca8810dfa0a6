/* The summary's table for a few set-ups, which has a row for each finding. */
#ifndef WAVEPROBE_SUMMARY_FINDING_ROWS_H
#define WAVEPROBE_SUMMARY_FINDING_ROWS_H

#include "summary/summary.h"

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

#endif
