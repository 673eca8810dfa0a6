/* One card's runs on the two sides of a comparison, and what differs in their set-ups. */
#ifndef WAVEPROBE_COMPARE_PAIRING_H
#define WAVEPROBE_COMPARE_PAIRING_H

#include "compare/significance.h"
#include "runs/saved_run.h"

/* Each side is the runs of one device, driver and settings. One of them may be empty. */
struct pairing {
    struct saved_runs sides[2];
    bool is_of_same_runs; /* both sides are copies of the same measured runs */
    bool took_turns;      /* `versus` made each run together with the other side's of its index */
};

struct pairings {
    struct pairing *items;
    size_t count;
};

struct pairing_differences {
    struct pairing_difference {
        const char *key;
        const char *values[2];
    } * items;
    size_t count;
};

struct pairing_differences pairing_differences(struct arena *arena, const struct pairing *pairing);

/* The different values that a key has in the runs, joined by " | ". */
const char *pairing_values(struct arena *arena, const struct saved_runs *runs, const char *key);

bool pairing_revisions_differ(struct arena *arena, const struct pairing *pairing,
                              const char *probe);

size_t pairing_fewest_runs(const struct pairing *pairing);

size_t pairing_runs_on_battery(const struct pairing *pairing, int side);

/* Whether the machine was on its battery for some of the runs, and not for the others. */
bool pairing_power_differs(const struct pairing *pairing);

/* The old side's runs, and then the new side's. */
struct saved_runs pairing_runs(struct arena *arena, const struct pairing *pairing);

#endif
