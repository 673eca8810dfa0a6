/* samples.csv: every raw timing. All else in a run is derived from it. */
#ifndef WAVEPROBE_RESULTS_SAMPLES_H
#define WAVEPROBE_RESULTS_SAMPLES_H

#include "base/error.h"
#include "results/kernel_facts.h"
#include "results/status.h"

/* Where a point belongs, and how its timings become y. */
struct point_label {
    const char *series;
    double x;
    const char *x_unit;
    const char *y_unit;   /* its entry in the table of units says how timings become y */
    const char *baseline; /* a series, or empty */
    double baseline_x;

    /* An earlier probe's point with the very same work, such as "fp64.fp32:5"; NULL or empty for
     * none. A run that has both measures only that one. */
    const char *same_as;
};

/* One checked launch. The numbers are whole. */
struct timing {
    double work;
    double host_ns;
    double event_ns; /* NaN where the driver gave no times */
};

/* Two launches of one point that differ only in their iterations. With any status but `ok` it is
 * the reason for having no timings: of a point, or of the whole probe where the series is empty. */
struct sample {
    const char *probe;
    struct point_label label;
    double visit; /* from 1, each in a process of its own; NaN where the run made no visits */
    double round;
    double items;
    double group_items;
    struct timing brief;
    struct timing full;
    enum status status;
    const char *note;
    double reading; /* y itself, such as a temperature, in place of timings; else NaN */

    /* What else was going on around this sample. Each is NaN where it is not known. */
    double reference_ns; /* the time of the reference kernel, whose work is the same all through */
    double other_load;   /* the share of the machine that other programs were using */
    double reference_cycles; /* `reference_ns` in cycles of the clock that the card's sensor gave */

    /* The host's times for the other side's launches in the same turns of `versus`; else NaN. */
    double rival_brief_ns;
    double rival_full_ns;

    struct kernel_facts kernel; /* only a point's first sample has these, as it has the note */
};

struct samples {
    struct sample *items;
    size_t count;
};

/* A sample with no timings, and no point unless `label` gives one. */
struct sample sample_without_timings(const char *probe, const struct point_label *label,
                                     enum status status, const char *note);

/* Whether it only says that its point was measured under the name in `label.same_as`. */
bool sample_is_borrowed(const struct sample *sample);

bool samples_read(struct arena *arena, const char *path, struct samples *samples,
                  struct error *error);
bool samples_write(const struct samples *samples, const char *path, struct error *error);

#endif
