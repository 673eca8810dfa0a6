/* Derives a run's curves and findings from what its folder holds. Needs no OpenCL. */
#ifndef WAVEPROBE_RUNS_ANALYZE_H
#define WAVEPROBE_RUNS_ANALYZE_H

#include "results/ledger.h"
#include "runs/saved_run.h"

struct probe_result {
    const struct probe *probe;
    struct curves curves;
    struct finding *findings; /* one for each of the probe's kinds */
    bool is_to_be_written;    /* the curves are from samples, and their file is waveprobe's own */
};

struct analysis {
    const char *folder;
    struct properties run;
    struct probe_result *items;
    size_t count;
    struct ledger ledger;
    struct findings stored;   /* those without curves are kept, since nothing else gives them */
    struct text_list notices; /* what the user should know of the files */
};

/* Derives the curves and findings, with the digits that their files keep, and writes nothing. */
bool analyze_read(struct arena *arena, const char *folder, struct analysis *analysis,
                  struct error *error);

struct findings analysis_findings(struct arena *arena, const struct analysis *analysis);

struct saved_run analysis_as_saved_run(struct arena *arena, const struct analysis *analysis);

#endif
