/* Prints a summary, for a terminal, for forums or for programs. */
#ifndef WAVEPROBE_SUMMARY_SUMMARY_FORMS_H
#define WAVEPROBE_SUMMARY_SUMMARY_FORMS_H

#include "runs/saved_run.h"

#include <stdio.h>

enum summary_form {
    SUMMARY_TEXT,
    SUMMARY_IN_COLOUR,
    SUMMARY_MARKDOWN,
    SUMMARY_BBCODE,
    SUMMARY_JSON,
};

void summary_print(const struct saved_runs *runs, enum summary_form form, FILE *stream);

#endif
