/* A line of the picture's text. Each piece of it knows its finding, so that it can lead to that
 * probe's charts and carry that finding's marks. */
#ifndef WAVEPROBE_PICTURE_PHRASE_H
#define WAVEPROBE_PICTURE_PHRASE_H

#include "picture/chip_facts.h"

struct phrase_piece {
    const char *text;
    const char *probe; /* NULL for words that no probe stands behind */
};

/* An empty phrase has no pieces. */
struct phrase {
    struct phrase_piece *items;
    size_t count;
    unsigned marks; /* the fact_marks that any of the pieces shows */
};

struct phrase phrase_plain(struct arena *arena, const char *text);

/* The fact between those words, with its marks; empty where it has no value. */
struct phrase phrase_of(struct arena *arena, const char *before, struct fact fact,
                        const char *after);

/* Words that lead to the fact's probe, and show neither its value nor its marks. */
struct phrase phrase_about(struct arena *arena, const char *text, struct fact fact);

/* "Wave size: inconclusive", for a fact that has no value. `what` may be empty. */
struct phrase phrase_lacking(struct arena *arena, const char *what, struct fact fact);

/* Both, with the separator between them; or just one of them where the other is empty. */
struct phrase phrase_join(struct arena *arena, struct phrase first, const char *separator,
                          struct phrase second);

const char *phrase_text(struct arena *arena, struct phrase phrase);

/* A sentence for each of those fact_marks, which says what it means. */
const char *phrase_key(struct arena *arena, unsigned marks);

#endif
