/* A run as its folder or a report holds it. */
#ifndef WAVEPROBE_RUNS_SAVED_RUN_H
#define WAVEPROBE_RUNS_SAVED_RUN_H

#include "catalogue/published.h"

struct saved_run {
    const char *folder; /* or the report that holds it */
    struct properties properties;
    struct findings findings; /* in the order of the probes, and of their kinds */
    struct curves *curves;    /* sorted; one for each entry in the list of probes */
    bool is_from_report;      /* it was read from a report */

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

void saved_run_sort_findings(struct saved_run *run);

/* The runs that it was merged from, as a list. */
struct saved_runs saved_run_repeats(struct arena *arena, const struct saved_run *run);

/* The first of each finding that any of the runs has, in order. */
struct findings saved_runs_findings(struct arena *arena, const struct saved_runs *runs);

/* What others have published for the runs' cards. */
struct published_list saved_runs_published(struct arena *arena, const struct saved_runs *runs);

#endif
