/* The one place that decides whether a file may be replaced.
 *
 * A file that is as waveprobe wrote it is replaced. One that has been changed since is left, with
 * an error, and so are a link and a run's raw data. One of which there is no record is first
 * renamed to <name>.bak. */
#ifndef WAVEPROBE_RESULTS_GUARD_H
#define WAVEPROBE_RESULTS_GUARD_H

#include "results/ledger.h"

struct guarded_file {
    struct ledger *ledger; /* of its folder */
    const char *path;

    /* In the ledger. A report has none: it is sent alone, so it ends with its own digest. */
    const char *key;

    bool must_be_kept; /* it is backed up even if it is as waveprobe wrote it */
};

/* A file that is derived in the ledger's folder. Any letter case of its name counts. */
struct guarded_file guard_derived(struct ledger *ledger, const char *name);

enum file_state {
    FILE_VACANT, /* missing or empty */
    FILE_AS_WRITTEN,
    FILE_UNRECORDED,
    FILE_PROTECTED, /* changed since it was written, a run's raw data, or no ordinary file */
};

enum file_state guard_state(const struct guarded_file *file);

/* Ends a draft that was opened for the file's path, and saves the ledger. */
bool guard_commit(const struct guarded_file *file, struct draft *draft, struct error *error);

/* The same for bytes that are at hand. */
bool guard_write(const struct guarded_file *file, const char *bytes, size_t size_bytes,
                 struct error *error);

/* For a file that is out of date and has no successor. A protected one stays. */
bool guard_remove(const struct guarded_file *file, struct error *error);

#endif
