/* A probe's charts, as the block $charts in scripts/<probe>.gp describes them.
 *
 * gnuplot draws from the same block (scripts/page.gp). docs/reports.md gives its format.
 */
#ifndef WAVEPROBE_REPORT_CHART_H
#define WAVEPROBE_REPORT_CHART_H

#include "base/text.h"

/* One line of the block: "key name: text". The name and the text may be empty. */
struct chart_entry {
    const char *key;
    const char *name;
    const char *text;
};

/* The first entry's key is the kind of chart, and its text is the title. */
struct chart {
    struct chart_entry *items;
    size_t count;
};

struct charts {
    struct chart *items;
    size_t count;
};

/* There are none for a probe that has no script of its own. */
struct charts charts_of(struct arena *arena, const char *probe_id);

/* The entries with that key, in their order. */
struct chart chart_entries(struct arena *arena, const struct chart *chart, const char *key);

/* The text of the first entry with that key; empty where there is none. */
const char *chart_setting(const struct chart *chart, const char *key);

#endif
