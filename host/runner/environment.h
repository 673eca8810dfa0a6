/* The environment variables that change what a driver does. */
#ifndef WAVEPROBE_RUNNER_ENVIRONMENT_H
#define WAVEPROBE_RUNNER_ENVIRONMENT_H

#include "results/properties.h"

/* Adds each that is set as env.NAME. `variables` are NAME=value, and end with NULL. A worker's
 * `settings` take their place. */
void environment_record(struct arena *arena, char *const *variables,
                        const struct text_list *settings, struct properties *properties);

#endif
