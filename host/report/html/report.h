/* Runs as one page to share. It names no folder, and needs neither gnuplot nor any other file. */
#ifndef WAVEPROBE_HTML_REPORT_H
#define WAVEPROBE_HTML_REPORT_H

#include "probe/role_lookup.h"
#include "results/guard.h"
#include "runs/saved_run.h"

/* All zeros give the page, with the runs in their own order. */
struct report_form {
    bool is_markdown;            /* the findings alone */
    struct role_holder sort_key; /* as ranking_find_key() gives it */
};

void report_print(const struct saved_runs *runs, struct report_form form, FILE *stream);

/* The file needs no key in the ledger. */
bool report_write(const struct guarded_file *file, const struct saved_runs *runs,
                  struct report_form form, struct error *error);

#endif
