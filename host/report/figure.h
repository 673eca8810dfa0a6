/* A probe's charts, filled with the runs' values. The report draws these itself, and hands them to
 * gnuplot for an overlay.
 *
 * With one run, a chart's series share a figure. With several, each series has a figure of its own
 * for all of the runs, and a run has the same style in every figure. */
#ifndef WAVEPROBE_REPORT_FIGURE_H
#define WAVEPROBE_REPORT_FIGURE_H

#include "analysis/published.h"
#include "report/chart.h"
#include "report/lineup.h"

enum figure_kind {
    FIGURE_LINES,
    FIGURE_BARS,
    FIGURE_TIMETABLE,
};

/* A curve; or in a timetable, when each task of one schedule ended, and how long it took. */
struct figure_line {
    const char *name;
    size_t style;
    struct curves points;
    struct curves lengths;
    bool is_drawn; /* false where its unit is not the first line's */
};

struct figure_bar {
    const char *heading; /* what was measured */
    const char *source;  /* the run or the publisher; empty for the only run */
    const char *address; /* of a published figure; else NULL */
    size_t style;
    struct finding finding;
};

/* A level line at a y, or an upright one at an x. */
struct figure_rule {
    const char *name;
    double place;
};

struct figure_rules {
    struct figure_rule *items;
    size_t count;
};

struct figure {
    enum figure_kind kind;
    const char *title;
    struct chart chart; /* for the axes */
    const char *unit;
    struct {
        struct figure_line *items;
        size_t count;
    } lines;
    struct {
        struct figure_bar *items;
        size_t count;
    } bars;
    struct figure_rules baselines;
    struct figure_rules marks;
    double longest; /* how far the bars' scale reaches */
};

struct figures {
    struct figure *items;
    size_t count;
};

/* Those that have anything to draw. `probe` is a place in the list of probes. */
struct figures figures_of(struct arena *arena, const struct lineup *runs, size_t probe,
                          const struct published_list *published);

/* Takes the unit and the scale from the bars, and gives false where none has a value. */
bool figure_scale_bars(struct figure *figure);

/* A figure in another unit has no place on the scale, and is only written out. */
bool figure_has_length(const struct figure *figure, const struct figure_bar *bar);

/* "longer is better" or "shorter is better"; empty where the unit has no better side. */
const char *figure_better_side(const struct figure *figure);

#endif
