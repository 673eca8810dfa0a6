/* What the next pair of runs must measure. */
#ifndef WAVEPROBE_VERSUS_UNDECIDED_H
#define WAVEPROBE_VERSUS_UNDECIDED_H

#include "compare/gate.h"
#include "runner/request.h"

/* A driver that fails now and then gets this many chances to show it. */
#define UNDECIDED_LEAST_PAIRS 3

struct undecided {
    struct probe_list probes;   /* none where all is decided */
    struct point_choice points; /* of those probes that aren't needed whole */
    const char *findings;       /* for PROPERTY_VERSUS_FINDINGS */
};

/* `requests` are those of the first pair, and the gate has judged all `pairs` so far. */
struct undecided undecided_in(struct arena *arena, const struct gate *gate, size_t pairs,
                              const struct run_request *requests);

#endif
