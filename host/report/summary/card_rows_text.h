/* The row for each card on a terminal, where units move to the heading and statuses become marks.
 */
#ifndef WAVEPROBE_SUMMARY_CARD_ROWS_TEXT_H
#define WAVEPROBE_SUMMARY_CARD_ROWS_TEXT_H

#include "summary/summary.h"

/* The table, with as many of its columns as fit, and a key to the marks that it uses. */
struct text_list card_rows_text(struct arena *arena, const struct summary *summary, size_t width);

#endif
