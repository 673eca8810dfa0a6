/* What --old and --new say of their sides. */
#ifndef WAVEPROBE_VERSUS_SETTINGS_H
#define WAVEPROBE_VERSUS_SETTINGS_H

#include "base/error.h"

/* Text that isn't given is NULL. */
struct side_settings {
    struct text_list variables; /* NAME=value, or NAME= to remove the variable */
    const char *device;
    const char *build_options;
    const char *kernels;
};

/* `side` is "old" or "new". What the words don't set stays as it is. */
bool settings_parse(struct arena *arena, const char *side, const struct text_list *words,
                    struct side_settings *settings, struct error *error);

#endif
