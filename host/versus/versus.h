/* Makes pairs of runs until every point is decided, or the time is up. */
#ifndef WAVEPROBE_VERSUS_VERSUS_H
#define WAVEPROBE_VERSUS_VERSUS_H

#include "compare/rows.h"
#include "runner/request.h"

/* Each array holds the old side and then the new. */
struct versus {
    struct run_request requests[2]; /* for the first pair, but with no folder or time */
    const char *folders[2];         /* the runs go below these */
    struct compare_scope scope;
    int64_t start_ns;
    double limit_s; /* 0 for the usual limit, which grows with the number of points */

    /* Called before each pair with its number from 1, and with the requests' context. */
    void (*begin_pair)(void *context, size_t number);

    /* These are set as it goes. */
    size_t pairs;
    bool ran_out_of_time;
};

/* False where results can't be saved or judged. Failed probes and Ctrl-C are recorded in them. */
bool versus_measure(struct arena *arena, struct versus *versus, struct error *error);

#endif
