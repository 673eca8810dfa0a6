/* What changes a driver's results from outside: environment variables, and the power source. */
#ifndef WAVEPROBE_RUNNER_ENVIRONMENT_H
#define WAVEPROBE_RUNNER_ENVIRONMENT_H

#include "results/properties.h"

/* Adds the power source, and each variable that is set as env.NAME. `variables` are NAME=value, and
 * end with NULL. A worker's `settings` take their place. */
void environment_record(struct arena *arena, char *const *variables,
                        const struct text_list *settings, struct properties *properties);

/* Records a NAME=value whatever its name, for one that the user gave to a side of `versus`. */
void environment_record_one(struct arena *arena, const char *variable,
                            struct properties *properties);

/* What a worker with those settings and options said, in a form that can be shared. It lacks the
 * home folder, other paths, and the hosts in its driver's variables. */
const char *environment_redact(struct arena *arena, const char *text,
                               const struct text_list *settings, const char *build_options);

#endif
