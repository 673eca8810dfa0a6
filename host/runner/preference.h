/* Which device a user most likely wants, going by what the drivers say. */
#ifndef WAVEPROBE_RUNNER_PREFERENCE_H
#define WAVEPROBE_RUNNER_PREFERENCE_H

#include "runner/inventory.h"

/* Of the devices with no known fault; NULL where there is none. One that has any of the `apis`, a
 * set of API_BIT(), comes first. Then come GPUs, and those with OpenCL before those without. The
 * vendor's runtime comes before rusticl, and that before Clover or a translation layer, unless the
 * card is far smaller than another. Then a card with its own memory comes first, and then the
 * larger. */
struct inventory_entry *preference_best(const struct entry_list *devices, unsigned apis);

#endif
