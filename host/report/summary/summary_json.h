/* The summary for programs. */
#ifndef WAVEPROBE_SUMMARY_SUMMARY_JSON_H
#define WAVEPROBE_SUMMARY_SUMMARY_JSON_H

#include "summary/summary.h"

/* Every finding of each run. docs/results.md lists the members. */
const char *summary_json(struct arena *arena, const struct summary *summary);

#endif
