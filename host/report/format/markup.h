/* HTML, Markdown and BBCode in which outside text can only be text. */
#ifndef WAVEPROBE_FORMAT_MARKUP_H
#define WAVEPROBE_FORMAT_MARKUP_H

#include "base/text.h"

#include <stdio.h>

/* As fprintf(). The format is markup, and whatever a conversion gives is escaped. */
void markup_html(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);
void markup_markdown(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);
void markup_bbcode(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
