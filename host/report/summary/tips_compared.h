/* The lines of advice for one set-up, or for several side by side. */
#ifndef WAVEPROBE_SUMMARY_TIPS_COMPARED_H
#define WAVEPROBE_SUMMARY_TIPS_COMPARED_H

#include "runs/setups.h"

/* A line for each topic that has advice. With `by_count`, cards are counted in place of named. */
struct text_list tips_compared(struct arena *arena, const struct setups *runs, bool by_count);

#endif
