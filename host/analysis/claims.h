/* The articles' claims (bench/data/claims.csv), beside what runs measured. */
#ifndef WAVEPROBE_ANALYSIS_CLAIMS_H
#define WAVEPROBE_ANALYSIS_CLAIMS_H

#include "analysis/saved_run.h"
#include "probe/task_graph.h"

struct claim {
    const char *article;
    const char *claim;
    const char *hardware;
    const char *claimed;
    double measured; /* NaN for none */
    const char *verdict;
    const char *unit;
    const char *probe;
    const char *finding;
    const char *device; /* that the measurement is of */
    const char *correction;
    const char *answer; /* the measurement in words; empty for none */

    const struct worked_example *example; /* NULL for a claim about hardware */
};

struct claims {
    struct claim *items;
    size_t count;
};

/* Runs on the hardware that a claim is about decide it, by their median. Failing those, the first
 * run that measured the finding is shown beside it. `runs` may be empty. */
struct claims claims_check(struct arena *arena, const struct saved_runs *runs);

#endif
