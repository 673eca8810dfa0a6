/* Which set-up has the best value of each finding, where the difference is real. */
#ifndef WAVEPROBE_HTML_BEST_H
#define WAVEPROBE_HTML_BEST_H

#include "runs/setups.h"

struct bests {
    struct best {
        const struct finding *finding;
        size_t setup;
    } * items;
    size_t count;
};

/* A value is the best where `compare` would call it better than that of each other set-up. One that
 * lacks the feature or the finding is no rival, but an inconclusive one might be better. */
struct bests bests_of(struct arena *arena, const struct setups *setups);

/* Whether that set-up has the best value of the finding with this probe and name. */
bool bests_have(const struct bests *bests, const struct finding *finding, size_t setup);

#endif
