/* A probe's charts, filled with the runs' values. The report draws these itself, and hands them to
 * gnuplot for an overlay.
 *
 * With one run, the series of a description share a chart. With several, each has a chart of its
 * own for all of the runs, and a run has the same style in every chart. */
#ifndef WAVEPROBE_CHART_CHART_H
#define WAVEPROBE_CHART_CHART_H

#include "chart/levels.h"
#include "chart/spec.h"
#include "runs/setups.h"

enum chart_kind {
    CHART_LINES,
    CHART_BARS,
    CHART_TIMETABLE,
};

/* A curve; or in a timetable, when each task of one schedule ended, and how long it took. */
struct chart_line {
    const char *name;
    size_t style;
    struct curves points;
    struct curves lengths;
    struct chart_levels levels; /* the run's caches, where this is its curve of latencies */
    bool is_drawn;              /* false where its unit is not the first line's */
};

struct chart_bar {
    const char *heading; /* what was measured */
    const char *owner;   /* the run or the publisher; empty for the only run */
    const char *address; /* of a published figure; else NULL */
    size_t style;
    struct finding finding;
    bool is_best; /* it is clearly better than the other runs' */
};

/* A level line at a y, or an upright one at an x. */
struct chart_rule {
    const char *name;
    double place;
};

struct chart_rules {
    struct chart_rule *items;
    size_t count;
};

struct chart {
    const char *title;
    struct chart_spec spec; /* its description, which gives the axes */
    const char *unit;
    struct {
        struct chart_line *items;
        size_t count;
    } lines;
    struct {
        struct chart_bar *items;
        size_t count;
    } bars;
    struct chart_rules baselines;
    struct chart_rules marks;
    struct chart_rule roof;   /* it rises with x up to the first mark; its name is NULL for none */
    double longest;           /* how far the bars' scale reaches */
    size_t open_bars;         /* the report folds any further bars; 0 for no limit */
    struct text_list missing; /* the names of the runs that have nothing in it */

    /* Where these are given, x counts them from 0, and each point tells its name and value. */
    struct text_list x_names;
    struct curves gaps; /* the places among those that have no value; the notes say why */
    const char *remark; /* a further line of the caption; may be NULL */
    bool is_remark_flagged;

    enum chart_kind kind;
    bool is_overlay; /* it is of several runs, so even a lone curve needs its name */
};

struct charts {
    struct chart *items;
    size_t count;
};

/* Those that have anything to draw. `probe` is a place in the list of probes. */
struct charts charts_of(struct arena *arena, const struct setups *runs, size_t probe,
                        const struct published_list *published);

/* The two halves of that, for those who change the descriptions in between. */
struct chart_specs charts_described(struct arena *arena, size_t probe);
struct charts charts_filled(struct arena *arena, const struct setups *runs, size_t probe,
                            const struct published_list *published, struct chart_specs specs);

/* "No data for A and B."; empty where every run is in the chart. */
const char *chart_missing_in_words(struct arena *arena, const struct chart *chart);

/* Takes the unit and the scale from the bars, and gives false where none has a value. */
bool chart_scale_bars(struct chart *chart);

/* The best bar comes first, or the longest where neither way is better. Those without a length come
 * last. The bars must have their scale. */
void chart_rank_bars(struct chart *chart);

/* The point's value and standing, for what puts findings into words. */
struct finding chart_point_as_finding(const struct curve_point *point);

/* A value in another unit has no place on the scale, and is only written out. */
bool chart_has_length(const struct chart *chart, const struct chart_bar *bar);

/* "longer is better" or "shorter is better"; empty where the unit has no better side. */
const char *chart_better_side(const struct chart *chart);

#endif
