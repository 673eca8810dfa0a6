/* The runs that are shown side by side: repeats merged, and each with a short name of its own. */
#ifndef WAVEPROBE_REPORT_LINEUP_H
#define WAVEPROBE_REPORT_LINEUP_H

#include "analysis/saved_run.h"

struct lineup {
    struct saved_run *items;
    size_t count;

    /* The label, or else the card's short name. Where two would be alike, they say more. */
    const char **names;

    const struct saved_runs *unmerged;
};

struct lineup lineup_of(struct arena *arena, const struct saved_runs *runs);

/* The device's name, or what the runs are where they are of several. */
const char *lineup_title(struct arena *arena, const struct saved_runs *runs);

/* "GeForce RTX 4090" for "NVIDIA GeForce RTX 4090". */
const char *lineup_short_card(struct arena *arena, const struct properties *run);

/* What kind of chip it is, the driver, and any wave mode and label: "A CPU, not a GPU; PoCL 3.1".
 */
const char *lineup_describe(struct arena *arena, const struct properties *run);

#endif
