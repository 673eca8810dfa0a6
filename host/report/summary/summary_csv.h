/* Every finding of every set-up, as one table for a spreadsheet. */
#ifndef WAVEPROBE_SUMMARY_SUMMARY_CSV_H
#define WAVEPROBE_SUMMARY_SUMMARY_CSV_H

#include "runs/setups.h"

#include <stdio.h>

/* A row for each set-up. Each finding has a column of plain numbers, and then one that says how far
 * each can be trusted. */
void summary_csv_print(struct arena *arena, const struct setups *runs, FILE *stream);

#endif
