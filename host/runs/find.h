/* Finds the runs and the reports at or below a path. */
#ifndef WAVEPROBE_RUNS_FIND_H
#define WAVEPROBE_RUNS_FIND_H

#include "base/error.h"

/* The runs that a path means: itself, those below it, or the folder of one curve file. With
 * `or_findings`, a folder that holds only findings counts too. `notices` names what is left out. */
bool find_run_folders(struct arena *arena, const char *path, bool or_findings,
                      struct text_list *folders, struct text_list *notices, struct error *error);

/* The reports that a path means, given the run folders that it means. A file that is no run's or
 * curve's counts as one, so that reading it says what is wrong. Below a folder, other people's
 * pages are passed over. `notices` names archives, reports that give no data, and those that lie
 * beside or above a run's files, except for the report.html there. */
struct text_list find_reports(struct arena *arena, const char *path,
                              const struct text_list *run_folders, struct text_list *notices);

#endif
