/* The last screen of a run: its summary, where its report is, and what to try next. */
#ifndef WAVEPROBE_CLI_ENDING_H
#define WAVEPROBE_CLI_ENDING_H

#include "cli/options.h"
#include "runs/saved_run.h"

struct ending {
    const struct saved_runs *runs;
    bool has_summary;   /* chosen points give none */
    const char *folder; /* it holds the runs, and perhaps others */
    const char *report; /* NULL where there is none to name */

    /* Those of the `run` that has ended, which the next commands follow; NULL for no commands. */
    const struct options *options;

    size_t rows_to_keep; /* of remarks just above, which should stay in sight too */
};

/* On a terminal, the summary is shortened until all of this fits above the shell's prompt. */
void ending_print(struct arena *arena, const struct ending *ending);

#endif
