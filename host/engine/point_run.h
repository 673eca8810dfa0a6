/* One point while it is measured. */
#ifndef WAVEPROBE_ENGINE_POINT_RUN_H
#define WAVEPROBE_ENGINE_POINT_RUN_H

#include "engine/measurement.h"

struct point_run {
    struct measurement *measurement;
    const struct point *point;
    const struct sample_operations *operations;
    void *kind_state; /* for the kind of sample's own use */

    const struct point_run *sized_as; /* the point whose launch size it reuses; NULL for none */
    struct workload workload;
    struct job job;
    struct launch launch; /* the full one */
    unsigned rounds;      /* how often it has been sampled */

    const struct visited_point *earlier; /* at a later visit, what the first one found */
    bool is_borrowed;                    /* another probe of the run has measured it */
    bool has_lost; /* to another point of its series, by so much that it is left alone */

    bool active;
    enum status status; /* why it was dropped, if it was */
    const char *note;
    struct kernel_facts kernel;
};

/* A kind of sample. Only `sample` is required, and only `close` is called for a dropped point. */
struct sample_operations {
    /* Called for all points before any is sized, since compiling lets a GPU's clock fall. */
    void (*open)(struct point_run *run);

    /* Called in the order of the plan, so the earlier points have their sizes. */
    void (*size)(struct point_run *run);

    /* Takes one sample, and records it under that label. Rounds count from 0. */
    void (*sample)(struct point_run *run, const struct point_label *label, unsigned round);

    /* Frees whatever the kind holds besides the point's own job. */
    void (*close)(struct point_run *run);
};

#define DECLARE_SAMPLE_KIND(name, file) extern const struct sample_operations file##_sample;
EACH_SAMPLE_KIND(DECLARE_SAMPLE_KIND)

struct point_run *point_run_make(struct measurement *measurement, const struct point *point);
void point_run_close(struct point_run *run);

/* Adds to what its samples say of its kernel. */
void point_run_describe(struct point_run *run, const char *trait);

bool point_run_is_live(const struct point_run *run);
void point_run_drop(struct point_run *run, enum status status, const char *reason);

/* Records which point a borrowed one takes its value from. */
void point_run_note_loan(struct point_run *run);

/* Ends the point unless the outcome is JOB_DONE. The cause is taken from its job. */
bool point_run_survives(struct point_run *run, enum job_outcome outcome);

/* The rest is for the kinds of sample. */

/* Builds the point's kernel, loads its data, and finds a group size that works. */
void point_run_build(struct point_run *run);

enum job_outcome point_run_open_job(struct point_run *run, struct job *job);
void point_run_close_job(struct point_run *run, struct job *job);
enum job_outcome point_run_launch(struct point_run *run, const struct launch *launch,
                                  struct timing *timing);

/* Times the point's full form, or its brief one with a small part of the work. */
typedef enum job_outcome point_timer(struct point_run *run, bool full, unsigned round,
                                     struct timing *timing);

/* Times both forms, and records them as one sample. */
void point_run_sample_pair(struct point_run *run, const struct point_label *label, unsigned round,
                           point_timer *time);

#endif
