/* Which of a machine's cards a run is of, as run.csv records it. */
#ifndef WAVEPROBE_RESULTS_CARD_H
#define WAVEPROBE_RESULTS_CARD_H

#include "results/properties.h"

/* What `-d` took. It shifts when another driver is installed, so it names a card, but doesn't
 * identify one. */
#define PROPERTY_DEVICE_INDEX "device_index"

/* Its PCI address, such as "0000:47:00.0", where the driver gives one. */
#define PROPERTY_DEVICE_ADDRESS "device_address"

/* Such as "4 of 8", only where its driver lists several devices of that name. Other drivers don't
 * change it, so it identifies a card that has no address. */
#define PROPERTY_LIKE_CARD "like_card"

bool card_is_one_of_several(const struct properties *run);

/* "card 3 (0000:47:00.0)" or "card 3"; empty where the run doesn't say. */
const char *card_title(struct arena *arena, const struct properties *run);

#endif
