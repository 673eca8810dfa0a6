/* The commands that a comparison suggests. The only text that they take from a file is part of the
 * device's name, in characters that no shell acts on. Each is empty where there is nothing to run.
 */
#ifndef WAVEPROBE_CHANGES_RERUN_H
#define WAVEPROBE_CHANGES_RERUN_H

#include "compare/gate.h"

/* It measures again what has moved: by its points where they can stand alone, else by its probe. */
const char *rerun_what_moved(struct arena *arena, const struct device_comparison *comparison);

/* It makes enough runs to settle what is unclear. */
const char *rerun_what_is_unclear(struct arena *arena, const struct device_comparison *comparison);

/* The text as one argument for any shell, in quotes if it needs them. Where no quoting would serve
 * them all, it is the placeholder. */
const char *rerun_argument(struct arena *arena, const char *text, const char *placeholder);

#endif
