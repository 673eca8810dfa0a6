/* Every finding of every run, as a table in Markdown, for a forum. */
#ifndef WAVEPROBE_LISTING_MARKDOWN_H
#define WAVEPROBE_LISTING_MARKDOWN_H

#include "runs/saved_run.h"

#include <stdio.h>

void markdown_report(const struct saved_runs *runs, FILE *stream);

#endif
