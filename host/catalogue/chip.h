/* Which chip a device is, and what is documented of it. The tables are in bench/data/. */
#ifndef WAVEPROBE_CATALOGUE_CHIP_H
#define WAVEPROBE_CATALOGUE_CHIP_H

#include "results/properties.h"

/* The chip's row of chips.csv, by column name. Empty for a chip that isn't known. */
struct properties chip_identify(struct arena *arena, const struct properties *device);

/* The same, for a name as a person or a driver gives it, such as "RX 7900 XTX" or "gfx1100". */
struct properties chip_described(struct arena *arena, const char *description);

/* The same, where the maker's words may be left out, as a driver never does. */
struct properties chip_called(struct arena *arena, const char *name);

struct chip_guess {
    const char *chip;    /* its id */
    const char *product; /* what the name was taken for; NULL where it is as it was given */
};

struct chip_guesses {
    struct chip_guess *items;
    size_t count;
};

/* The chips that a person may mean by a name. A bare model, such as 7970 or "7900 XTX", is tried in
 * each series that has such models, so 580 gives both a Radeon's chip and a GeForce's. */
struct chip_guesses chip_guess(struct arena *arena, const char *name);

struct chips {
    struct properties *items;
    size_t count;
};

struct chips chip_list(struct arena *arena);

/* Empty, unless the driver may be passing the card off as another chip. It has no full stop. */
const char *chip_warning(struct arena *arena, const struct properties *device);

struct chip_scale {
    double units;     /* CUs or SMs, never WGPs; 0 where the driver's count means nothing */
    double clock_ghz; /* 0 where the driver's figure is not credible */
};

struct chip_scale chip_scale(const struct properties *chip, const struct properties *device);

#endif
