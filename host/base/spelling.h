/* Finds the word that someone meant to type. */
#ifndef WAVEPROBE_BASE_SPELLING_H
#define WAVEPROBE_BASE_SPELLING_H

#include "base/text.h"

/* The known words that are nearest to it, in any letter case: at most three, and none where all are
 * far off. A word that it is the start of counts as near, and so does the part after a dot. */
struct text_list spelling_nearest(struct arena *arena, const char *word,
                                  const struct text_list *known);

/* "did you mean `a` or `b`? " and then the advice as a sentence; or just the advice, where no known
 * word is near. */
const char *spelling_hint(struct arena *arena, const char *word, const struct text_list *known,
                          const char *advice);

#endif
