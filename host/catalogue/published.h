/* Figures that others have published for a card (bench/data/published.csv). */
#ifndef WAVEPROBE_CATALOGUE_PUBLISHED_H
#define WAVEPROBE_CATALOGUE_PUBLISHED_H

#include "probe/probe.h"

struct published {
    struct finding finding;
    const char *card;
    const char *tool;
    const char *driver;
    const char *address;
};

struct published_list {
    struct published *items;
    size_t count;
};

/* Those of any of these devices, each once. */
struct published_list published_for(struct arena *arena, const struct properties *devices,
                                    size_t count);

/* The figures for the same thing that are nearest to that finding's: so many on each side of it, or
 * more on one side where the other has too few. */
struct published_list published_nearest(struct arena *arena, const struct finding *finding,
                                        size_t each_side);

/* A row of the table. A figure that it lacks is NaN. */
struct published_card {
    const char *card;
    const char *code; /* the device's name, where that is not the product's */
    const char *tool;
    const char *driver;
    const char *address;
    double fp32_gflops;
    double fp64_gflops;
    double read_gbps;
    double write_gbps;
};

struct published_cards {
    struct published_card *items;
    size_t count;
};

struct published_cards published_cards(struct arena *arena);

#endif
