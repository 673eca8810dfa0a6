/* The runs that a report.html carries, so that the one file can stand in for their folders.
 *
 * They are the folders' CSV files, but for the samples, as strings in one line of JSON. It lies in
 * a <template>, which a browser neither shows nor runs. docs/results.md gives the format. */
#ifndef WAVEPROBE_ANALYSIS_CARRIED_H
#define WAVEPROBE_ANALYSIS_CARRIED_H

#include "analysis/saved_run.h"

void carried_print(const struct saved_runs *runs, FILE *stream);

/* Adds the report's runs. It refuses a file that is damaged, or is no report. */
bool carried_read(struct arena *arena, const char *path, struct saved_runs *runs,
                  struct error *error);

/* The reports that a path means, given the run folders that it means. A file that is no run's or
 * curve's counts as one, so that reading it says what is wrong. Below a folder, pages without
 * data are passed over, and so are reports that lie beside or above a run's files. */
struct text_list carried_find_reports(struct arena *arena, const char *path,
                                      const struct text_list *run_folders,
                                      struct text_list *notices);

#endif
