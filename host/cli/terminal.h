/* What the user sees besides results: problems and progress. */
#ifndef WAVEPROBE_CLI_TERMINAL_H
#define WAVEPROBE_CLI_TERMINAL_H

#include "results/ledger.h"

#include <stdint.h>
#include <stdio.h>

bool terminal_has_colour(FILE *stream);

/* One sentence or more on the standard error, cleaned and fitted to the screen. */
void terminal_remark(const char *format, ...) PRINTF_LIKE(1, 2);

/* How many rows of a terminal the remarks, errors and notices have taken since the last call. */
size_t terminal_take_remark_rows(void);

/* One line and its hint, on the standard error. */
void terminal_print_error(const struct error *error);
void terminal_print_notices(const struct text_list *notices);

/* Tells of the files that have been renamed to make way, if there are any. */
void terminal_print_backups(const struct ledger *ledger);

/* Breaks at spaces, to fit 80 columns or a narrower screen. */
void terminal_print_paragraph(const char *text, FILE *stream);

/* A bar on a terminal; elsewhere, a line for each probe. */
struct progress {
    int64_t start_ns;
    size_t runs;
    size_t runs_done;
    const char *probe;
    bool drawn;
    size_t pair; /* the pair of runs that `versus` is making, from 1; else 0 */
};

struct progress progress_start(size_t runs);

/* `context` is the progress, and `fraction` is of the current run. */
void progress_show(void *context, const char *probe, double fraction);
/* A pair has a bar to itself, since nobody knows how many pairs there will be. */
void progress_begin_pair(void *context, size_t number);
void progress_end_run(struct progress *progress);

#endif
