/* Runs as one page to share. It names no folder, and needs neither gnuplot nor any other file. */
#ifndef WAVEPROBE_REPORT_REPORT_H
#define WAVEPROBE_REPORT_REPORT_H

#include "analysis/published.h"

#include <stdio.h>

#define REPORT_FILE "report.html"

/* Every report holds this, which tells it from a file that must not be replaced. */
#define REPORT_SIGNATURE "Made by waveprobe"

void report_html(const struct saved_runs *runs, FILE *stream);

/* The findings alone, for a forum. */
void report_markdown(const struct saved_runs *runs, FILE *stream);

#endif
