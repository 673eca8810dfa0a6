/* Histories in words (trends.c), for programs (trends_data.c) and as charts (trends_chart.c). */
#ifndef WAVEPROBE_REPORT_TRENDS_H
#define WAVEPROBE_REPORT_TRENDS_H

#include "analysis/history.h"

#include <stdio.h>

/* Each form but the first starts with bytes that no other file does, at least this many. */
#define TRENDS_OPENING_BYTES 36

typedef void trends_form(struct arena *arena, const struct histories *histories, FILE *stream);

trends_form trends_print;
trends_form trends_print_csv;
trends_form trends_print_json;
trends_form trends_print_svg;
trends_form trends_print_html;

/* The device and its driver, with the counts of versions and runs. */
const char *trends_heading(struct arena *arena, const struct lineage *lineage);

/* The verdict from the first version to the last; empty where there is only one answer. */
const char *trends_verdict(const struct trend *trend);

/* The same with its size, such as "worse, -18.6%". */
const char *trends_overall(struct arena *arena, const struct trend *trend);

/* One entry for each version at which it moved, such as "worse at 7.1 (-18.6%)". */
struct text_list trends_moves(struct arena *arena, const struct lineage *lineage,
                              const struct trend *trend);

#endif
