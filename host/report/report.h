/* Runs as one page to share. It names no folder, and needs neither gnuplot nor any other file. */
#ifndef WAVEPROBE_REPORT_REPORT_H
#define WAVEPROBE_REPORT_REPORT_H

#include "analysis/published.h"
#include "results/folder.h"

#include <stdio.h>

#define REPORT_SIGNATURE "Made by waveprobe"

void report_html(const struct saved_runs *runs, FILE *stream);

/* What follows a page's doctype, up to the start of its body. */
void report_print_head(const char *title, const char *more_style, FILE *stream);

/* The findings alone, for a forum. */
void report_markdown(const struct saved_runs *runs, FILE *stream);

/* Writes either one. The only file that it replaces is a report that nobody has changed. */
bool report_write(const char *path, const struct saved_runs *runs, bool markdown,
                  struct error *error);

#endif
