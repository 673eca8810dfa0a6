/* Run folders: making new ones, and finding a file in one. */
#ifndef WAVEPROBE_RESULTS_FOLDER_H
#define WAVEPROBE_RESULTS_FOLDER_H

#include "results/properties.h"

#define FOLDER_DEFAULT_ROOT "results"

#define RUN_FILE "run.csv"
#define SAMPLES_FILE "samples.csv"
#define FINDINGS_FILE "findings.csv"
#define REPORT_FILE "report.html"

/* Makes the folder and its parents where they are missing. */
bool folder_make(const char *path, struct error *error);

/* Refuses a path that holds anything already. */
bool folder_check_vacant(const char *path, struct error *error);

/* Makes the folder, and takes it for this command until it is released. Of two commands that try at
 * once, one is refused. */
bool folder_claim(struct arena *arena, const char *path, struct error *error);
void folder_release(struct arena *arena, const char *path);

/* A time from run.csv, as a folder's name. */
const char *folder_stamp(struct arena *arena, const char *started_utc);

/* Makes <parent>/<stamp>, with a suffix where that is taken. NULL on failure. */
const char *folder_make_unique(struct arena *arena, const char *parent, const char *stamp,
                               struct error *error);

/* The same, for <root>/<device>/<driver>/<stamp>. One of several like cards has its index and
 * address after the device's name. */
const char *folder_make_for_run(struct arena *arena, const char *root,
                                const struct properties *device, const char *stamp,
                                struct error *error);

/* Removes one of waveprobe's own temporary folders, with all that it holds. */
void folder_remove_all(const char *path);

/* The path of a file in the folder, whatever the letter case of its name; NULL for none. */
const char *folder_find(struct arena *arena, const char *folder, const char *name);

#endif
