/* A summary as the lines of a terminal. */
#ifndef WAVEPROBE_SUMMARY_SUMMARY_TEXT_H
#define WAVEPROBE_SUMMARY_SUMMARY_TEXT_H

#include "summary/summary.h"

struct text_list summary_text(struct arena *arena, const struct summary *summary, bool colour,
                              size_t width);

#endif
