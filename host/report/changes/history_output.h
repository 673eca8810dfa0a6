/* Histories in words. */
#ifndef WAVEPROBE_CHANGES_HISTORY_OUTPUT_H
#define WAVEPROBE_CHANGES_HISTORY_OUTPUT_H

#include "compare/history.h"

#include <stdio.h>

void history_print(struct arena *arena, const struct histories *histories, FILE *stream);

/* The device and its driver, with the counts of versions and runs. */
const char *history_heading(struct arena *arena, const struct version_list *versions);

/* The verdict from the first version to the last; empty where there is only one answer. */
const char *history_verdict(const struct trend *trend);

/* The same with its size, such as "worse, -18.6%". */
const char *history_overall(struct arena *arena, const struct trend *trend);

/* One entry for each version at which it moved, such as "worse at 7.1 (-18.6%)". */
struct text_list history_moves(struct arena *arena, const struct version_list *versions,
                               const struct trend *trend);

#endif
