/* `kernels --compiled`: what a driver builds from each source. */
#ifndef WAVEPROBE_RUNNER_COMPILED_H
#define WAVEPROBE_RUNNER_COMPILED_H

#include "probe/experiment.h"
#include "runner/inventory.h"

#define COMPILED_FILE "compiled.csv"

struct compile_request {
    const struct inventory_entry *device;
    const struct kernel_list *kernels; /* which have been written to the folder */
    const char *folder;
    const char *build_options;
    double timeout_s;

    void (*show_progress)(void *context, const char *probe, double fraction);
    void *context;
};

/* Counts of sources. */
struct compile_tally {
    size_t tried;
    size_t saved;
    size_t readable;
    size_t failed;
    const char *why_unreadable; /* of one that was saved; NULL where all are readable */
};

/* Each source is built by a worker of its own, so a compiler that crashes costs only that source,
 * and each has its own log. False only where a file can't be written. */
bool compiled_save(struct arena *arena, const struct compile_request *request,
                   struct compile_tally *tally, struct error *error);

#endif
