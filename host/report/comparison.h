/* A comparison, in words. */
#ifndef WAVEPROBE_REPORT_COMPARISON_H
#define WAVEPROBE_REPORT_COMPARISON_H

#include "analysis/compare.h"

#include <stdio.h>

void comparison_print(struct arena *arena, const struct pairing *pairing,
                      const struct compared_list *findings, FILE *stream);

/* Prints nothing where both sides are of one device. */
void comparison_print_device_notice(struct arena *arena, const struct pairing *pairing,
                                    FILE *stream);

#endif
