/* The runs on one screen. In every form but JSON, it has at most 30 lines. */
#ifndef WAVEPROBE_REPORT_SUMMARY_H
#define WAVEPROBE_REPORT_SUMMARY_H

#include "report/lineup.h"

#include <stdio.h>

struct summary_row {
    const char *title;
    const char *probe;
    const struct finding **findings; /* one for each run; NULL where it was not measured */
    const char **cells;              /* the same, in words */
    const char *remark;              /* beside the cell of a lone run; else empty */
    bool is_core;
};

struct summary {
    const struct lineup *runs;
    const char *title;
    const char *subtitle;
    struct {
        struct summary_row *items;
        size_t count;
    } rows;
    struct text_list notices; /* doubts about the runs, then what differs from the documents */
    size_t doubts;            /* how many of the notices call for care */
    struct text_list tips;
};

#define SUMMARY_TIPS_HEADING "For those who write kernels"

struct summary summary_of(struct arena *arena, const struct lineup *runs);

/* All of one merged run's doubts and disagreements with the documented values, as sentences. */
struct text_list summary_doubts(struct arena *arena, const struct saved_run *run);

enum summary_form {
    SUMMARY_TEXT,
    SUMMARY_IN_COLOUR,
    SUMMARY_MARKDOWN,
    SUMMARY_BBCODE,
    SUMMARY_JSON,
};

void summary_print(const struct saved_runs *runs, enum summary_form form, FILE *stream);

/* Every finding of each run. docs/reports.md lists the members. */
const char *summary_json(struct arena *arena, const struct lineup *runs);

#endif
