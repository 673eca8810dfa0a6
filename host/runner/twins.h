/* Makes one device of a card that two APIs list. */
#ifndef WAVEPROBE_RUNNER_TWINS_H
#define WAVEPROBE_RUNNER_TWINS_H

#include "runner/inventory_entry.h"

/* Each of `further`, which are all of one API, becomes the twin of every device that is surely the
 * same card, and gives it the properties that start with the API's id. Any other is added at the
 * end. A PCI address or a UUID makes it sure, and a name never does. */
void twins_join(struct arena *arena, struct entry_list *devices, const struct entry_list *further);

/* Whether that key is one of those that the API's twin gives. */
bool twins_give_key(enum api api, const char *key);

#endif
