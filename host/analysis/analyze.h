/* Derives a run's curves and findings from what its folder holds. Needs no OpenCL. */
#ifndef WAVEPROBE_ANALYSIS_ANALYZE_H
#define WAVEPROBE_ANALYSIS_ANALYZE_H

#include "probe/probe.h"
#include "results/ledger.h"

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
    struct findings stored; /* those without curves go on standing, since nothing else gives them */
    struct text_list notices; /* what the user should know of the files */
};

/* The runs that a path means: itself, those below it, or the folder of one curve file. With
 * `or_findings`, a folder that holds only findings counts too. `notices` names what is left out. */
bool analyze_find_runs(struct arena *arena, const char *path, bool or_findings,
                       struct text_list *folders, struct text_list *notices, struct error *error);

/* Derives the curves and findings, with the digits that their files keep, and writes nothing. */
bool analyze_read(struct arena *arena, const char *folder, struct analysis *analysis,
                  struct error *error);

/* Refuses an unknown probe's findings, and gives the others in their usual units. */
bool analyze_check_findings(const char *path, struct findings *findings, struct error *error);

struct findings analysis_findings(struct arena *arena, const struct analysis *analysis);

const char *analysis_curve_file(struct arena *arena, const struct probe *probe);

#endif
