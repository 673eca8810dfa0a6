/* The main answers of some runs, their doubts, and advice. */
#ifndef WAVEPROBE_SUMMARY_SUMMARY_H
#define WAVEPROBE_SUMMARY_SUMMARY_H

#include "summary/finding_rows.h"

#define SUMMARY_TIPS_HEADING "For those who write kernels"

/* Its rows are added to `table`, which holds any heading. Where setups_are_many(), the table is
 * that of summary/card_rows.h instead, with the style of this one. */
struct summary summary_of(struct arena *arena, const struct setups *runs, struct table table);

/* Leaves out the least of what it still says, for a short screen: the advice goes first, and the
 * caches late. False where only the core answers and the first doubts are left. */
bool summary_shorten(struct arena *arena, struct summary *summary);

#endif
