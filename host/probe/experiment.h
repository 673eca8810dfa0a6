/* How a run departs from the probes as they are: chosen points, options for the compiler, and
 * sources that a person has edited. A workload keeps its expected output, so it is checked as
 * before. */
#ifndef WAVEPROBE_PROBE_EXPERIMENT_H
#define WAVEPROBE_PROBE_EXPERIMENT_H

#include "probe/kernel_list.h"

/* All zero is no experiment. */
struct experiment {
    struct point_choice points;
    const char *build_options; /* empty or NULL for none */
    bool has_kernels;          /* a folder of sources was given, even if none is edited */

    /* Each row has an edited source, and the digest of the one that it stands in for. */
    struct kernel_list edits;
};

/* Reads the edited sources in a folder. Its index says which source each file was written from. For
 * a file that the index lacks, that is taken from `known`, by the file's name. The names of files
 * that neither has go into `unknown_files`. */
bool experiment_read_edits(struct arena *arena, const char *folder, const struct kernel_list *known,
                           struct kernel_list *edits, struct text_list *unknown_files,
                           struct error *error);

/* Gives true where the workload now has an edited source. */
bool experiment_apply(struct arena *arena, const struct experiment *experiment, const char *probe,
                      struct workload *workload);

bool experiment_is_empty(const struct experiment *experiment);

/* Sets the keys of run.csv that tell of it. */
void experiment_record(struct arena *arena, const struct experiment *experiment,
                       struct properties *run);

#endif
