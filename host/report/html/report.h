/* Runs as one page to share. It names no folder, and needs neither gnuplot nor any other file. */
#ifndef WAVEPROBE_HTML_REPORT_H
#define WAVEPROBE_HTML_REPORT_H

#include "results/guard.h"
#include "runs/saved_run.h"

void report_html(const struct saved_runs *runs, FILE *stream);

/* Writes that page, or the findings alone in Markdown. The file needs no key in the ledger. */
bool report_write(const struct guarded_file *file, const struct saved_runs *runs, bool markdown,
                  struct error *error);

#endif
