/* The set-ups of a command's operands, under the names that --name gives those, in order. */
#ifndef WAVEPROBE_CLI_NAMED_SETUPS_H
#define WAVEPROBE_CLI_NAMED_SETUPS_H

#include "cli/options.h"
#include "runs/setups.h"

struct named_setups {
    struct setups setups;
    struct text_list given; /* for each set-up, its name if the user gave one; else NULL */
};

/* Runs with different names are never merged, even if one repeats the other. Where one name covers
 * several set-ups, each adds its own name to it. Operands beyond the last name keep their own. */
bool named_setups_read(struct arena *arena, const struct options *options,
                       struct named_setups *named, struct error *error);

#endif
