/* Which set-ups are like cards, and so ought to give the same figures. */
#ifndef WAVEPROBE_RUNS_PEERS_H
#define WAVEPROBE_RUNS_PEERS_H

#include "runs/setups.h"

struct peer {
    const struct saved_run *run;
    const char *name;
};

/* Runs of one model and one experiment, no two of which are of the same card under one label. */
struct peers {
    struct peer *items;
    size_t count;
};

struct peer_groups {
    struct peers *items;
    size_t count;
};

/* The groups of two or more, in the order of their first set-ups. */
struct peer_groups peers_of(struct arena *arena, const struct setups *setups);

#endif
