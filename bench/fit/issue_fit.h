/* Finds how many operations issue together, in a curve of rate against independent chains. */
#ifndef WAVEPROBE_FIT_ISSUE_FIT_H
#define WAVEPROBE_FIT_ISSUE_FIT_H

#include "results/curves.h"

/* The number of slots whose model explains the curve, or 0 where none clearly does. `series` is
 * sorted and starts at one chain. The slots may equally be a pipeline's stages. */
unsigned issue_fit(const struct curves *series);

/* Whether the rate climbs and then holds, whatever the cause. Noise doesn't. */
bool issue_curve_is_orderly(const struct curves *series);

/* The gain from a second chain that only some of the slots can take, as on Kepler: from 1.25
 * to 1.7, most of it at two chains, and level after that. 0 for any other curve. */
double issue_fit_partial(const struct curves *series);

/* Whether more chains gain nothing, and lose no more than a compiler's choice of registers could.
 */
bool issue_curve_only_sags(const struct curves *series);

#endif
