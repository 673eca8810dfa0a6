/* The words that results use for a figure's standing: statuses, reasons and checks. */
#ifndef WAVEPROBE_FORMAT_TERMS_H
#define WAVEPROBE_FORMAT_TERMS_H

#include "base/text.h"

struct term {
    const char *name;
    const char *role; /* what kind of word it is, and where it is seen */
    const char *meaning;
    const char *advice;
    const char *alias; /* another word for it; may be NULL */

    /* For the report, which explains the terms that have a `rerun`. Either may be NULL. */
    const char *rerun;      /* whether another run would help */
    const char *reason_for; /* the word that is shown in its place */
};

/* Ends with a NULL name. */
extern const struct term term_table[];

/* In any letter case, and with a hyphen or an underscore for a space. NULL for an unknown word. */
const struct term *term_find(struct arena *arena, const char *word);

#endif
