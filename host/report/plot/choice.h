/* The names that `plot --chart` takes, and the chart that each one stands for. */
#ifndef WAVEPROBE_PLOT_CHOICE_H
#define WAVEPROBE_PLOT_CHOICE_H

#include "base/error.h"
#include "chart/chart.h"

struct chart_choice {
    const char *name; /* "latency.global", in the letter case of its file */
    size_t probe;
    struct chart_spec spec; /* it describes exactly one chart of the runs */
};

struct chart_choices {
    struct chart_choice *items;
    size_t count;
};

/* Takes a name in any letter case. The error's hint gives the right names. */
bool choice_find(struct arena *arena, const struct setups *runs, const char *name,
                 struct chart_choice *choice, struct error *error);

/* Whether the entry is a curve or a group of bars. */
bool choice_is_part(const struct spec_entry *entry);

/* The description with that part alone, whose label then joins the title. */
struct chart_spec choice_part(struct arena *arena, const struct chart_spec *spec,
                              const struct spec_entry *part);

#endif
