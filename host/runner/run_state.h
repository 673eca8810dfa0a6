/* A run while it is under way, and how it hears from its workers. */
#ifndef WAVEPROBE_RUNNER_RUN_STATE_H
#define WAVEPROBE_RUNNER_RUN_STATE_H

#include "runner/request.h"
#include "runner/supervisor.h"
#include "runs/analyze.h"

struct run {
    struct arena *arena;
    const struct run_request *request;
    struct properties properties;
    struct samples samples;
    struct analysis analysis;  /* of the probes' first visits so far, each by itself */
    struct text_list settings; /* for each worker's environment */
    const char *edits_folder;  /* where the workers read edited sources; empty for none */
    const char *lenders;       /* as in `struct earlier_probes` */

    size_t first_sample;   /* of the probe whose first visit is under way */
    unsigned *visits;      /* for each entry in the list of all probes, how many it has begun */
    const char *revisited; /* the probe that a worker is visiting again; else NULL */
    double revisits_s;     /* the time that later visits have taken */
    /* For each API, that a worker couldn't begin a later visit, so that no more are tried. */
    bool has_lost_device[API_COUNT];

    /* The present stage, and its place on the progress bar. */
    const char *activity;
    double start_fraction;
    double share;
    double fraction;
};

void run_set(struct run *run, const char *key, const char *value);
void run_next_stage(struct run *run, double share);

struct driver_view run_view(const struct run *run, enum api api);

/* With all that the run knows so far, but no probe. */
struct worker_order run_order(const struct run *run, enum api api, enum worker_task task);

/* For a worker whose samples and properties the run is to keep. */
struct supervision run_supervision(struct run *run, struct worker_order order,
                                   const char *log_path);

/* Runs such a worker. */
enum worker_ending run_supervise(struct run *run, struct worker_order order, const char *log_path,
                                 struct error *failure);

void run_fail_probe(struct run *run, const char *probe, const char *reason);

/* Whether a sample of that probe, from that place on, is a failure. */
bool run_has_failure(const struct run *run, const char *probe, size_t first_sample);

/* Brings up to date what run.csv says of the samples. */
void run_count_samples(struct run *run);

#endif
