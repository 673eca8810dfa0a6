/* `--only`: which findings and curve points a command looks at. */
#ifndef WAVEPROBE_COMPARE_SELECTION_H
#define WAVEPROBE_COMPARE_SELECTION_H

#include "runs/saved_run.h"

/* A pattern is a glob, in any letter case, on "probe", "probe.finding", "probe.series" or
 * "probe.series:x". With no patterns, everything is selected. */
bool selection_has_finding(const struct text_list *patterns, const char *probe, const char *name);
bool selection_has_point(const struct text_list *patterns, const char *probe,
                         const struct curve_point *point);

/* Whether a pattern names the point or its series, and not just the whole of its probe. */
bool selection_names_point(const struct text_list *patterns, const char *probe,
                           const struct curve_point *point);

/* The selected points that any of the runs has for one probe, in order. Each has the kernel of
 * the last run in which it has a value. */
struct curves selection_points(struct arena *arena, const struct text_list *patterns,
                               const struct saved_runs *runs, size_t probe);

/* Refuses a pattern that matches nothing in the runs, since a misspelt one would hide a loss. */
bool selection_check(const struct text_list *patterns, const struct saved_runs *runs,
                     struct error *error);

#endif
