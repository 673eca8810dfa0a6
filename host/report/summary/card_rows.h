/* The summary's table for many like cards, which has a row for each in place of a column. */
#ifndef WAVEPROBE_SUMMARY_CARD_ROWS_H
#define WAVEPROBE_SUMMARY_CARD_ROWS_H

#include "summary/summary.h"

/* Whether there are too many like cards for a column each. */
bool card_rows_are_needed(const struct summary *summary);

/* It has no more lines than the table of columns may have. */
struct table card_rows_table(struct arena *arena, const struct summary *summary);

#endif
