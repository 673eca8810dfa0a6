/* What the picture of a chip shows, chosen from a run's findings. */
#ifndef WAVEPROBE_PICTURE_CHIP_FACTS_H
#define WAVEPROBE_PICTURE_CHIP_FACTS_H

#include "runs/saved_run.h"

#define CHIP_MAX_CACHES 4

/* What a reader must know of a figure. They may be combined with |. */
enum fact_mark {
    FACT_NOISY = 1 << 0,
    FACT_BUSY = 1 << 1,
    FACT_DISAGREES = 1 << 2,
};

struct fact {
    double value;     /* 0 where there is none that can be trusted */
    const char *text; /* "32 KiB" or "24 to 48 KiB"; empty where there is no value */
    const char *lack; /* why there is none, in words such as "not measured" or "inconclusive" */
    const struct finding *finding; /* NULL where it was not measured */
    unsigned marks;
};

struct fact chip_fact(struct arena *arena, const struct finding *finding);

struct cache_facts {
    unsigned level;
    struct fact size;
    struct fact latency;
    struct fact read;
};

/* Fills in the levels that have a size, a latency or a rate, and gives their count. */
size_t chip_caches(struct arena *arena, const struct saved_run *run,
                   struct cache_facts caches[CHIP_MAX_CACHES]);

#endif
