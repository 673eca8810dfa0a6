/* Keeps paths and the names of hosts out of the files that people share.
 *
 * A hidden value becomes a mark such as "(a path 3f1c)". Its digest keeps runs with different
 * values apart. It has only 16 bits, so it fits countless values and can't be turned back into one,
 * though it could support a good guess. A mark is never hidden again, so a stored run can pass
 * through these functions each time that it is read. */
#ifndef WAVEPROBE_RESULTS_PRIVACY_H
#define WAVEPROBE_RESULTS_PRIVACY_H

#include "base/text.h"

/* What may be recorded as the value of any environment variable. */
const char *privacy_variable(struct arena *arena, const char *name, const char *value);

/* The compiler's options, with a mark for each path. The driver must get the original. */
const char *privacy_build_options(struct arena *arena, const char *options);

/* What a driver may repeat of a value that is hidden above: its paths and its hosts. */
void privacy_add_secrets_of_variable(struct arena *arena, const char *name, const char *value,
                                     struct text_list *secrets);
void privacy_add_secrets_of_options(struct arena *arena, const char *options,
                                    struct text_list *secrets);

#endif
