/* Loads runs from folders and reports, for comparing and reporting. Nothing is written.
 *
 * Stored findings and curves are taken as they stand. Only what a folder lacks is derived, so a
 * folder still opens if it was sent without its samples, or with only its samples. Findings are
 * also derived again where their curve has been edited since they were stored. Typed and derived
 * numbers are rounded as stored ones are, so that a report shows the same as its folder. */
#ifndef WAVEPROBE_RUNS_LOAD_H
#define WAVEPROBE_RUNS_LOAD_H

#include "runs/saved_run.h"

/* Adds the runs in that report or folder, or all those below the folder. It leaves out a copy of a
 * run that is there already (runs/copies.h). */
bool load_runs(struct arena *arena, const char *path, struct saved_runs *runs, struct error *error);

#endif
