/* Changes this process's environment for a while. The workers that start meanwhile inherit it, and
 * the search for drivers follows it. */
#ifndef WAVEPROBE_RUNNER_VARIABLES_H
#define WAVEPROBE_RUNNER_VARIABLES_H

#include "base/text.h"

/* Each is NAME=value, or NAME= to remove the variable. Gives what variables_restore() needs. */
struct text_list variables_set(struct arena *arena, const struct text_list *variables);
void variables_restore(struct arena *arena, const struct text_list *before);

#endif
