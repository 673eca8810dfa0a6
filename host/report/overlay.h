/* One probe of several runs, recast as a single run for scripts/overlay.gp to draw. Each curve and
 * bar gets a made-up name, and the description of the charts is data, like the rest. */
#ifndef WAVEPROBE_REPORT_OVERLAY_H
#define WAVEPROBE_REPORT_OVERLAY_H

#include "report/lineup.h"

#define OVERLAY_CHARTS_FILE "charts.csv"

struct overlay {
    struct curves curves;
    struct findings findings;
    const char *charts_csv;
};

struct overlay overlay_of(struct arena *arena, const struct lineup *runs, size_t probe);

#endif
