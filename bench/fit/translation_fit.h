/* Tells how much of a rise in latency comes from address translation.
 *
 * A working set that grows needs more lines of a cache, and also more entries of the TLB. A spread
 * set takes only one part in TRANSLATION_FIT_SPACING of its range of addresses, so it needs as many
 * entries but far fewer lines. Whatever it costs beyond a dense set of those lines is translation.
 */
#ifndef WAVEPROBE_FIT_TRANSLATION_FIT_H
#define WAVEPROBE_FIT_TRANSLATION_FIT_H

#include "results/curves.h"

/* It is odd, so that the lines still fall in all of a cache's sets. It is large enough that a set
 * still fits a cache whose lines have 256 bytes, where it takes twice the room. */
#define TRANSLATION_FIT_SPACING 11

/* What a small first TLB reaches, with 32 entries for pages of 4 KiB. A rise that comes before this
 * size is a cache's. */
#define TRANSLATION_FIT_LEAST_REACH_BYTES (128 * 1024.0)

/* The range of addresses for a spread set that tests the step after `last_bytes`, where the next
 * level shows at `next_bytes`. It is 0 for a step that needs no test. */
double translation_fit_span(double last_bytes, double next_bytes);

/* The time that translation adds to a load between those two sizes, from the latencies of dense and
 * of spread sets. It is NaN where no spread set tests that step. */
double translation_fit_cost(const struct curves *dense, const struct curves *spread,
                            double last_bytes, double next_bytes);

#endif
