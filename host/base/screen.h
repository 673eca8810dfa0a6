/* Fits text to the terminal. Lines break only at spaces, so a word, a path or a command in
 * backquotes that is wider than the screen stays whole, and can be copied. */
#ifndef WAVEPROBE_BASE_SCREEN_H
#define WAVEPROBE_BASE_SCREEN_H

#include "base/text.h"

#include <stdint.h>
#include <stdio.h>

/* The width and the height of a file or a pipe. */
#define SCREEN_UNLIMITED (SIZE_MAX / 2)

/* COLUMNS where that is set, and else the terminal's own width. */
size_t screen_width(FILE *stream);
size_t screen_height(FILE *stream);

/* The columns that the text takes: none for a colour code, and two for an East Asian character. */
size_t screen_text_width(const char *text);

/* At least one line. The first has `first_room` columns, and the others `room`. */
struct text_list screen_wrap(struct arena *arena, const char *text, size_t first_room, size_t room);

/* Adds each line of the text. What doesn't fit goes on below, and is indented a little more. */
void screen_add(struct arena *arena, struct text_list *lines, size_t width, const char *text);

/* Adds "The report is PATH". The path gets a line to itself where only that keeps it on one row. */
void screen_add_path(struct arena *arena, struct text_list *lines, size_t width, const char *lead,
                     const char *path);

/* How many rows the lines take, with those that the terminal has to fold. */
size_t screen_rows(const struct text_list *lines, size_t width);

void screen_put(const struct text_list *lines, FILE *stream);

/* These print what screen_add() and screen_add_path() would add, and give the count of rows. The
 * text is whole lines, and needs no line break at its end. */
size_t screen_print(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);
size_t screen_print_path(FILE *stream, const char *lead, const char *path);

#endif
