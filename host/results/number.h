/* Numbers as spreadsheets write them: with a decimal point or comma, and grouped digits. */
#ifndef WAVEPROBE_RESULTS_NUMBER_H
#define WAVEPROBE_RESULTS_NUMBER_H

#include <stdbool.h>

/* The decimal mark that this text alone proves, or 0: "0,5" proves a comma, "1,500" nothing. */
char number_proven_mark(const char *text);

enum number_outcome {
    NUMBER_READ,
    NUMBER_AMBIGUOUS,
    NUMBER_INVALID,
};

/* `file_mark` settles text that could be read either way; 0 where it isn't known. */
enum number_outcome number_parse(const char *text, char file_mark, double *value);

#endif
