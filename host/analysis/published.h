/* Figures that others have published for a card (bench/data/published.csv). */
#ifndef WAVEPROBE_ANALYSIS_PUBLISHED_H
#define WAVEPROBE_ANALYSIS_PUBLISHED_H

#include "analysis/saved_run.h"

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

/* Those of any card that one of the runs is of, each once. */
struct published_list published_for(struct arena *arena, const struct saved_runs *runs);

#endif
