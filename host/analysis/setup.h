/* The set-ups of the runs on two sides of a comparison: which go together, and what differs. */
#ifndef WAVEPROBE_ANALYSIS_SETUP_H
#define WAVEPROBE_ANALYSIS_SETUP_H

#include "analysis/change.h"
#include "analysis/stored.h"

/* Each side is the runs of one device and driver. One of them may be empty. */
struct pairing {
    struct stored_runs sides[2];
};

struct pairings {
    struct pairing *items;
    size_t count;
};

/* With one set-up on each side, those two. With more, each device is paired with itself. */
bool setup_pair(struct arena *arena, const struct stored_runs *sides, struct pairings *pairings,
                struct error *error);

struct setup_differences {
    struct setup_difference {
        const char *key;
        const char *values[2];
    } * items;
    size_t count;
};

struct setup_differences setup_differences(struct arena *arena, const struct pairing *pairing);

/* The different values that a key has in the runs, joined by " | ". */
const char *setup_values(struct arena *arena, const struct stored_runs *runs, const char *key);

#endif
