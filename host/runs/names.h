/* What runs are called in headings and legends. */
#ifndef WAVEPROBE_RUNS_NAMES_H
#define WAVEPROBE_RUNS_NAMES_H

#include "runs/saved_run.h"

/* The device, which of any like cards it is, its driver, and any wave mode, experiment and label.
 */
const char *names_full(struct arena *arena, const struct saved_run *run);

/* The device's name, or what the runs are where they are of several. */
const char *names_title(struct arena *arena, const struct saved_runs *runs);

/* "GeForce RTX 4090" for "NVIDIA GeForce RTX 4090". */
const char *names_short_card(struct arena *arena, const struct properties *run);

/* The memory size and the clock that the driver reports: "4 GiB, 1379 MHz". */
const char *names_variant(struct arena *arena, const struct properties *run);

/* What kind of chip it is, the driver, and any wave mode and label: "A CPU, not a GPU; PoCL 3.1".
 */
const char *names_describe(struct arena *arena, const struct properties *run);

/* Each run's label, or else its card's short name. Where two would be alike, they say more. Like
 * cards go by their index and address, as in "Card 3 (0000:47:00.0)". */
const char **names_tell_apart(struct arena *arena, const struct saved_runs *runs);

#endif
