/* Derives a run's curves and findings from what its folder holds. Needs no OpenCL. */
#ifndef WAVEPROBE_ANALYSIS_ANALYZE_H
#define WAVEPROBE_ANALYSIS_ANALYZE_H

#include "probe/probe.h"

struct probe_result {
    const struct probe *probe;
    struct curves curves;
    struct finding *findings; /* one for each of the probe's kinds */
    bool from_samples;
};

struct analysis {
    const char *folder;
    struct properties run;
    struct probe_result *items;
    size_t count;
};

/* The runs that a path means: itself, those below it, or the folder of one curve file. With
 * `or_findings`, a folder that holds only findings counts too. */
bool analyze_find_runs(struct arena *arena, const char *path, bool or_findings,
                       struct text_list *folders, struct error *error);

/* Derives the curves and findings, and writes nothing. */
bool analyze_read(struct arena *arena, const char *folder, struct analysis *analysis,
                  struct error *error);

/* Also writes findings.csv, and the curves that come from samples. Curves that have no samples are
 * someone's input, and stay as they are. Nothing is written unless everything could be read. */
bool analyze_folder(struct arena *arena, const char *folder, struct analysis *analysis,
                    struct error *error);

struct findings analysis_findings(struct arena *arena, const struct analysis *analysis);

const char *analysis_curve_file(struct arena *arena, const struct probe *probe);

#endif
