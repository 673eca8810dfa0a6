/* What changes a driver's results from outside: environment variables, and the power source. */
#ifndef WAVEPROBE_RUNNER_ENVIRONMENT_H
#define WAVEPROBE_RUNNER_ENVIRONMENT_H

#include "results/properties.h"

/* Adds the power source, and each variable that is set as env.NAME. `variables` are NAME=value, and
 * end with NULL. A worker's `settings` take their place. */
void environment_record(struct arena *arena, char *const *variables,
                        const struct text_list *settings, struct properties *properties);

#endif
