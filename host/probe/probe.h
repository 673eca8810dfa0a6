/* What a probe is. Probes never print, read clocks, open files or call a driver. */
#ifndef WAVEPROBE_PROBE_PROBE_H
#define WAVEPROBE_PROBE_PROBE_H

#include "probe/roles.h"
#include "probe/traits.h"
#include "probe/workload.h"
#include "results/findings.h"
#include "results/properties.h"
#include "results/samples.h"

#define PROBE_MAX_REFINEMENTS 8

enum effort {
    EFFORT_QUICK,
    EFFORT_DEFAULT,
    EFFORT_THOROUGH,
};

/* "quick", "default" or "thorough". */
const char *effort_name(enum effort effort);

/* One point of a curve. */
struct point {
    const char *probe_id;
    enum api api;
    struct point_label label;
    const char *kernel; /* what sets its kernel apart, such as "8 x float16; fma"; may be empty */
    const char *note;   /* any further remark on the point; may be empty */
    const char *unsupported; /* why this device can't run it; else NULL */
    enum sample_kind sample_kind;

    /* It is launched at the size that was found for the last earlier point without this flag, which
     * must be at least as slow. Ratios between such points owe nothing to the launch's size. */
    bool reuses_launch_size;

    /* Only the best point of its series matters, so it gets no more samples once it has lost. */
    bool competes;

    /* A helper is built and sized, but is timed only as a task in schedules. */
    bool is_helper;

    /* A template never runs. It lists a source that `refine` may use. */
    bool is_template;

    /* `run --point` has no need of it. It keeps its place, since schedules count places. */
    bool is_left_out;

    /* Fills in a default workload, from the probe's own parameters for the point. It is NULL for a
     * point that has no workload, such as a schedule. */
    void (*prepare)(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload);
    const void *params;
};

struct plan {
    struct arena *arena;
    const char *probe_id;
    enum api api;
    const struct properties *device;
    enum effort effort;
    unsigned refinements; /* how often `refine` has been called before */
    struct point *items;
    size_t count;
};

/* How a finding goes with the chip's size and clock. */
enum scaling {
    SCALING_NONE,
    SCALING_RATE,    /* with both; its documented value is for one unit in one clock */
    SCALING_CLOCK,   /* with the clock, and with a count of units that the driver doesn't give */
    SCALING_LATENCY, /* a time that is a number of cycles */
};

/* How closely two like runs must agree on a finding. */
enum precision {
    PRECISION_CONTINUOUS, /* within their noise */
    PRECISION_EXACT,      /* to the digit */
    PRECISION_COARSE,     /* within a step or two of the sweep that the value is read off */
};

/* A finding that a probe lists, with a value or without. */
struct finding_kind {
    const char *name;
    const char *title;
    const char *unit;
    const char *series;     /* the space-separated series that it rests on */
    const char *reported;   /* the run.csv key that holds the driver's claim; may be NULL */
    const char *documented; /* its column in data/chips.csv; may be NULL */
    const char *meaning;    /* what it is and how to read it, for `explain`; may be NULL */
    enum precision precision;
    enum scaling scaling;
    enum scaling clock_for; /* it is the measured clock, for all findings with this scaling */

    enum role role;
    unsigned level;   /* of a cache, from 1; else 0 */
    bool is_fallback; /* it has the role only where the other finding is missing, or less sure */

    bool optional;    /* left out where the inference gives it neither a value nor a note */
    bool is_required; /* every device has one, so sampling goes on for a while until it shows */
    bool is_neutral;  /* neither a rise nor a fall is better, whatever its unit says */
};

struct probe {
    const char *id;
    unsigned revision; /* raised when results stop being comparable with earlier ones */
    enum api api;      /* the one that it runs through; OpenCL unless it says otherwise */
    /* Where it measures what another API's probe does, such as "pixel shaders"; else NULL. Its
     * fallbacks take their roles only in a run that lacks the other, and are marked with this. */
    const char *stage;
    const char *question;
    const char *method;
    const char *plot_guide; /* how to read its charts */
    const char *limits;

    const struct finding_kind *findings;
    size_t finding_count;

    bool has_wave_modes; /* its answers differ between wave32 and wave64 */

    /* Its figures are ratios, so each point keeps the value that it had beside all the others. */
    bool gives_ratios;

    /* It runs only when named. Its one point is kept running, and each stretch of time is an x. */
    bool is_time_series;

    /* Required. It lists the points for `plan->device` and `plan->effort`. */
    void (*plan)(struct plan *plan);

    /* Optional. Once all points have been sampled, it sees their curves and may add more points. It
     * is then called again, up to PROBE_MAX_REFINEMENTS times in all. A new point must use a source
     * that `plan` listed, so that `waveprobe kernels` and the audit know every source. */
    void (*refine)(struct plan *plan, const struct curves *so_far);

    /* Optional, for `run --point`. It adds the point that `refine` would add at a whole x between
     * two of the plan's. It adds nothing where such a point would rest on other points' results. */
    void (*add_between)(struct plan *plan, const char *series, double x);

    /* Required. A pure function of the curves. `findings` is in the order of the kinds above, and
     * starts out inconclusive. */
    void (*infer)(struct arena *arena, const struct curves *curves, struct finding *findings);

    /* Optional. It is called after `infer`, with the findings that the run has from earlier probes,
     * and revises those of its own that must agree with them. `earlier` may be empty. */
    void (*reconcile)(struct arena *arena, const struct curves *curves,
                      const struct findings *earlier, struct finding *findings);
};

/* Every probe, in the order in which they run. The program that links the host defines these. */
extern const struct probe *const probes[];
extern const size_t probe_count;

/* In any letter case. NULL, with the error set, for an unknown id. */
const struct probe *probe_find(const char *id, struct error *error);

/* The probe's index in that list, or `probe_count` where it isn't known. */
size_t probe_place(const char *id);

/* The API of the probe with that id, or the first one where it isn't known. */
enum api probe_api(const char *id);

/* NULL for a finding that this version doesn't know. */
const struct finding_kind *probe_finding_kind(const struct finding *finding);

/* One that this version doesn't know counts as continuous, and so does a curve's point. */
enum precision probe_finding_precision(const struct finding *finding);

/* A finding's title, or its name where this version doesn't know it. */
const char *probe_finding_title(const struct finding *finding);

struct plan probe_plan(struct arena *arena, const struct probe *probe,
                       const struct properties *device, enum effort effort);

/* A quick run on a CPU leaves out what is slow there and shows little. */
bool plan_is_quick_on_cpu(const struct plan *plan);

/* Adds a point, with a copy of its parameters. The pointer holds until the next one is added. */
struct point *plan_add(struct plan *plan, struct point_label label, const void *params,
                       size_t params_bytes);

/* Adds a point that this device can't run. */
void plan_refuse(struct plan *plan, struct point_label label, const char *reason);

/* Its kernel and its note, as people read them. */
const char *point_note(struct arena *arena, const struct point *point);

bool point_has_work(const struct point *point);
struct workload point_workload(struct arena *arena, const struct point *point, struct rng *rng);

/* Gives each of the first `count` findings the peak of its series. */
void infer_peaks(struct arena *arena, const struct finding_kind *kinds, size_t count,
                 const struct curves *curves, struct finding *findings);

/* A peak takes its point's note, which is only a name, such as that of a kernel's shape. This puts
 * words around each such note of the first `count` findings, to make a sentence of it. */
void infer_wrap_notes(struct arena *arena, struct finding *findings, size_t count,
                      const char *before, const char *after);

struct point_label label_absolute(const char *series, double x, const char *x_unit,
                                  const char *y_unit);

/* y is time, relative to the point `baseline_x` of the series `baseline`. */
struct point_label label_relative(const char *series, double x, const char *x_unit,
                                  const char *baseline, double baseline_x);

#endif
