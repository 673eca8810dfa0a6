/* Prints a summary, for a terminal, for forums or for programs. */
#ifndef WAVEPROBE_SUMMARY_SUMMARY_FORMS_H
#define WAVEPROBE_SUMMARY_SUMMARY_FORMS_H

#include "runs/setups.h"

#include <stdio.h>

enum summary_form {
    SUMMARY_TEXT,
    SUMMARY_IN_COLOUR,
    SUMMARY_MARKDOWN,
    SUMMARY_BBCODE,
    SUMMARY_JSON,
    SUMMARY_CSV,
};

/* `order` is a key from runs/ranking.h. */
void summary_print(const struct saved_runs *runs, enum summary_form form, struct role_holder order,
                   FILE *stream);

/* The text, shortened as far as need be and can be to take only so many rows. */
struct text_list summary_lines(struct arena *arena, const struct saved_runs *runs, bool colour,
                               size_t width, size_t most_rows);

#endif
