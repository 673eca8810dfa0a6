/* Which runs of the two sides of a comparison go together. */
#ifndef WAVEPROBE_COMPARE_MATCHING_H
#define WAVEPROBE_COMPARE_MATCHING_H

#include "compare/pairing.h"

/* Pairs each card with itself on the other side. Where each side has just one, those two are paired
 * even if they differ. It refuses a side whose runs of a card are not repeats. */
bool matching_pair_up(struct arena *arena, const struct saved_runs *sides,
                      struct pairings *pairings, struct error *error);

#endif
