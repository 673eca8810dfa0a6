/* One probe of several runs, recast as a single run for scripts/lib/overlay.gp to draw. Each curve
 * and bar gets a made-up name, and the description of the charts is data, like the rest. */
#ifndef WAVEPROBE_PLOT_OVERLAY_H
#define WAVEPROBE_PLOT_OVERLAY_H

#include "runs/setups.h"

#define OVERLAY_CHARTS_FILE "charts.csv"

struct overlay {
    struct curves curves;
    struct findings findings;
    const char *charts_csv;
};

struct overlay overlay_of(struct arena *arena, const struct setups *runs, size_t probe);

#endif
