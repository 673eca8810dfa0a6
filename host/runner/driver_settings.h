/* The variables that waveprobe sets for a driver, in its workers alone. Each is NAME=value. */
#ifndef WAVEPROBE_RUNNER_DRIVER_SETTINGS_H
#define WAVEPROBE_RUNNER_DRIVER_SETTINGS_H

#include "results/properties.h"

/* What Mesa's rusticl needs in order to show a Radeon, with FP64 and FP16. A variable that the user
 * has set is left alone. */
void driver_settings_add_rusticl_devices(struct arena *arena, struct text_list *settings);
void driver_settings_add_rusticl_features(struct arena *arena, struct text_list *settings);

/* Asks both AMD's runtime and Mesa for wave32 or wave64. Each ignores the other's variable. */
void driver_settings_add_wave(struct arena *arena, unsigned wave, struct text_list *settings);

/* On RDNA, Mesa chooses a wave size for each kernel, so a run's answers would be of both modes.
 * This asks for wave32 throughout, as AMD's runtime has it, unless the user asked for wave64. GCN
 * ignores it. */
void driver_settings_add_one_wave(struct arena *arena, const struct properties *device,
                                  struct text_list *settings);

/* Where PoCL has all of a CPU, its threads keep to one processor each. Otherwise two of them often
 * wake on the same one, and a short launch is over before the system has moved either. */
void driver_settings_add_pinning(struct arena *arena, const struct properties *device,
                                 struct text_list *settings);

/* Whether the driver is known to keep the kernels that it builds, and hasn't been told not to. */
bool driver_settings_keep_builds(const struct properties *device);

/* The folder of PoCL's cache, if that is the driver and it can't write there; else NULL. PoCL then
 * offers no device, or builds nothing. */
const char *driver_settings_unwritable_cache(struct arena *arena,
                                             const struct properties *platform);

/* A kernel from a cache has no build log, and PoCL adds the code of earlier runs to its binary. */
void driver_settings_add_no_cache(struct arena *arena, const struct properties *device,
                                  struct text_list *settings);

/* Makes the driver keep its builds in that folder. */
void driver_settings_add_cache(struct arena *arena, const struct properties *device,
                               const char *folder, struct text_list *settings);

#endif
