/* On a shared machine a whole run is a little faster or slower than the next, and that hides a
 * change in one kernel. A probe's points are timed in turns, so they all share it. */
#ifndef WAVEPROBE_COMPARE_DRIFT_H
#define WAVEPROBE_COMPARE_DRIFT_H

#include "compare/pairing.h"

enum drift_part {
    DRIFT_STALLS, /* the values that are far slower than the rest of their side */
    DRIFT_ALL,    /* those, and each run's common share */
};

/* A copy of the pairing, from whose curves that part has been taken out. A probe has no values
 * there if it has few points, or if its points have clearly moved together. */
struct pairing drift_remove(struct arena *arena, const struct pairing *pairing,
                            enum drift_part part);

/* Other work that no watch can see, such as another virtual machine's, slows a device by up to this
 * much for many runs on end. Its only sign is that most points are noisy. */
#define DRIFT_UNSEEN_PERCENT 10

/* Whether at least half of the probe's points are noisy in those runs. */
bool drift_is_likely(const struct saved_runs *runs, const char *probe);

#endif
