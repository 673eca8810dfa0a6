/* What a run was asked to measure, by its own record. That tells a result that has gone missing
 * from one that nobody wanted. */
#ifndef WAVEPROBE_COMPARE_ASKED_H
#define WAVEPROBE_COMPARE_ASKED_H

#include "compare/verdict.h"

/* From the value of the key `effort`. Anything unknown is the default. */
enum effort asked_effort(const char *name);

/* Whether every run was made with --point. */
bool asked_only_for_points(const struct saved_runs *runs);

/* Whether any of the runs measured the probe, and not just chosen points of it. */
bool asked_for_whole_probe(const struct saved_runs *runs, const char *probe);

/* Whether any of the runs should have that finding or point, with a value or without. */
bool asked_for_row(const struct saved_runs *runs, const struct verdict_row *row);

#endif
