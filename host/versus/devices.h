/* The device that each side measures. */
#ifndef WAVEPROBE_VERSUS_DEVICES_H
#define WAVEPROBE_VERSUS_DEVICES_H

#include "runner/inventory.h"
#include "versus/settings.h"

/* Both arrays hold the old side and then the new. Each device is looked for with its side's
 * variables, and keeps them in its view. A new side that names no device takes the old side's, if
 * its driver offers that one. */
bool devices_of_sides(struct arena *arena, const struct side_settings *settings, unsigned apis,
                      double timeout_s, struct inventory_entry *devices, struct error *error);

#endif
