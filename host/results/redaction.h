/* Takes paths and hosts out of free text, such as a driver's log. */
#ifndef WAVEPROBE_RESULTS_REDACTION_H
#define WAVEPROBE_RESULTS_REDACTION_H

#include "base/text.h"

/* Each full path outside the system's own folders becomes "(a path)", and so does any path that
 * starts with one of the secrets. A file's name stays, as in "(a path)/chains.h:12". A secret that
 * is no path becomes "(hidden)". */
const char *redaction_of(struct arena *arena, const char *text, const struct text_list *secrets);

#endif
