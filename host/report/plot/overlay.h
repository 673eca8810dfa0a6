/* One probe of several runs, or one chart by itself, recast as a single run for
 * scripts/lib/overlay.gp to draw. The description of the charts is data, like the rest. With
 * several runs, each curve and bar gets a made-up name. */
#ifndef WAVEPROBE_PLOT_OVERLAY_H
#define WAVEPROBE_PLOT_OVERLAY_H

#include "plot/choice.h"

#define OVERLAY_CHARTS_FILE "charts.csv"

struct overlay {
    struct curves curves;
    struct findings findings;
    const char *charts_csv;
};

/* All of a probe's charts. In an image of a fixed size, a long chart of bars becomes several. */
struct overlay overlay_of_probe(struct arena *arena, const struct setups *runs, size_t probe,
                                bool has_fixed_size);

struct overlay overlay_of_choice(struct arena *arena, const struct setups *runs,
                                 struct chart_choice choice);

#endif
