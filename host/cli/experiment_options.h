/* `--point`, `--build-options` and `--kernels`, which `run` and `kernels` share. */
#ifndef WAVEPROBE_CLI_EXPERIMENT_OPTIONS_H
#define WAVEPROBE_CLI_EXPERIMENT_OPTIONS_H

#include "cli/options.h"
#include "runner/run.h"

/* The experiment that the options ask for on that device. Edits that no point would use are left
 * out, and the user is told of them. */
bool experiment_from_options(struct arena *arena, const struct options *options,
                             struct probe_list chosen, const struct properties *device,
                             enum effort effort, struct experiment *experiment,
                             struct error *error);

#endif
