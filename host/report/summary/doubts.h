/* What should make a reader careful of a run. */
#ifndef WAVEPROBE_SUMMARY_DOUBTS_H
#define WAVEPROBE_SUMMARY_DOUBTS_H

#include "runs/saved_run.h"

/* All of one merged run's doubts and disagreements with the documented values, as sentences. */
struct text_list summary_doubts(struct arena *arena, const struct saved_run *run);

#endif
