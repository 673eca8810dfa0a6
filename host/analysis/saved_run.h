/* Runs as their folders or reports hold them, for comparing and reporting. Nothing is written.
 *
 * Stored findings and curves are taken as they stand. Only what a folder lacks is derived, so a
 * folder still opens if it was sent without its samples, or with only its samples. Findings are
 * also derived again where their curve has been edited since they were stored. Typed and derived
 * numbers are rounded as stored ones are, so that a report shows the same as its folder. */
#ifndef WAVEPROBE_ANALYSIS_SAVED_RUN_H
#define WAVEPROBE_ANALYSIS_SAVED_RUN_H

#include "analysis/analyze.h"

struct saved_run {
    const char *folder; /* or the report that carries it */
    struct properties properties;
    struct findings findings; /* in the order of the probes, and of their kinds */
    struct curves *curves;    /* sorted; one for each entry in the list of probes */
    bool is_carried;          /* it was read from a report */

    /* The runs that repeats_merge() made it from; else none. */
    const struct saved_run *repeats;
    size_t repeat_count;
    struct properties set_up; /* the first repeat's, with the revisions of all of their probes */
};

struct saved_runs {
    struct saved_run *items;
    size_t count;
    struct text_list notices; /* what the user should know of their files */
};

/* Adds the runs in that report or folder, or all those below the folder. A run that both a folder
 * and a report below the path hold is added once. */
bool saved_runs_add(struct arena *arena, const char *path, struct saved_runs *runs,
                    struct error *error);

/* Whether one of the runs started at the same time as this one, with its seed and on its device. */
bool saved_runs_include(const struct saved_runs *runs, const struct saved_run *run);

struct saved_run saved_run_from_analysis(struct arena *arena, const struct analysis *analysis);

/* The first of each finding that any of the runs has, in order. */
struct findings saved_runs_findings(struct arena *arena, const struct saved_runs *runs);

/* The device, its driver, and any wave mode, experiment and label. */
const char *saved_run_name(struct arena *arena, const struct saved_run *run);

#endif
