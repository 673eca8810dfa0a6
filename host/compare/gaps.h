/* A gate passes only what it has judged. A gap is something that it should have judged, and
 * couldn't. */
#ifndef WAVEPROBE_COMPARE_GAPS_H
#define WAVEPROBE_COMPARE_GAPS_H

#include "compare/rows.h"

struct gap {
    const char *reason; /* NULL for no gap. It names no folder, since people post it */
    const char *hint;   /* what to do; it may name a folder */
};

/* A run of either side that was stopped or killed. */
struct gap gaps_in_runs(struct arena *arena, const struct pairing *pairing);

/* The first gap in one device's rows, of which only those that count are looked at. A device that
 * only the new side has leaves none. */
struct gap gaps_in_rows(struct arena *arena, const struct device_comparison *comparison,
                        const struct text_list *only);

/* For a comparison in which no row that counts was judged. */
struct gap gaps_nothing_judged(void);

#endif
