/* A probe's charts, as the block $charts in scripts/<probe>.gp describes them.
 *
 * gnuplot draws from the same block (scripts/lib/page.gp). docs/plots.md gives its format.
 */
#ifndef WAVEPROBE_CHART_SPEC_H
#define WAVEPROBE_CHART_SPEC_H

#include "base/text.h"

/* One line of the block: "key name: text". The name and the text may be empty. */
struct spec_entry {
    const char *key;
    const char *name;
    const char *text;
};

/* The first entry's key is the kind of chart, and its text is the title. */
struct chart_spec {
    struct spec_entry *items;
    size_t count;
};

struct chart_specs {
    struct chart_spec *items;
    size_t count;
};

/* There are none for a probe that has no script of its own. */
struct chart_specs chart_specs_of(struct arena *arena, const char *probe_id);

/* The entries with that key, in their order. */
struct chart_spec spec_entries(struct arena *arena, const struct chart_spec *spec, const char *key);

/* The text of the first entry with that key; empty where there is none. */
const char *spec_setting(const struct chart_spec *spec, const char *key);

#endif
