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

enum report_kind {
    REPORT_WITH_DATA, /* though reading may yet find that to be damaged */
    REPORT_UNUSABLE,  /* it is a report, or may hold one, but no data can be had from it */
    REPORT_FOREIGN,
};

/* `why` gives the cause for a file without data. */
enum report_kind report_data_examine(const char *path, struct error *why);

/* Whether the file may be the only copy of some run: it holds one that is not among these, or can't
 * be read. Typed runs have no time to be told apart by, so their devices' names must do. */
bool report_data_holds_others(const char *path, const struct saved_runs *runs);

#endif
