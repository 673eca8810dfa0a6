/* The runs that a report.html holds, so that the one file can stand in for their folders.
 *
 * They are the folders' CSV files, but for the samples, as strings in one line of JSON. It lies in
 * a <template>, which a browser neither shows nor runs. docs/results.md gives the format. */
#ifndef WAVEPROBE_RUNS_REPORT_DATA_H
#define WAVEPROBE_RUNS_REPORT_DATA_H

#include "runs/saved_run.h"

#include <stdio.h>

void report_data_print(const struct saved_runs *runs, FILE *stream);

/* Adds the report's runs. It refuses a file that is damaged, or is no report. */
bool report_data_read(struct arena *arena, const char *path, struct saved_runs *runs,
                      struct error *error);

bool report_data_is_in(const char *path);

#endif
