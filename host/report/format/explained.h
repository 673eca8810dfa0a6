/* Text in which a word such as "inconclusive" is a button that opens its meaning, with no script.
 * The page must hold the meanings, as html/glossary.c writes them. */
#ifndef WAVEPROBE_FORMAT_EXPLAINED_H
#define WAVEPROBE_FORMAT_EXPLAINED_H

#include "format/terms.h"
#include "results/findings.h"

#include <stdio.h>

/* The id of the element that explains the term. */
const char *explained_id(struct arena *arena, const struct term *term);

/* A button that says `word`, and opens the meaning of the term of that name. */
void explained_print_word(const char *word, const char *term_name, FILE *stream);

/* Escapes the text. The words in it that give the finding's standing become buttons, and
 * "inconclusive" opens the finding's own reason. The finding may be NULL. */
void explained_print(const char *text, const struct finding *finding, FILE *stream);

#endif
