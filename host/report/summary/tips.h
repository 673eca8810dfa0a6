/* What a run's findings mean for someone who writes kernels. A tip is given only where the findings
 * that it rests on have values, or clearly show that there is no such thing. */
#ifndef WAVEPROBE_SUMMARY_TIPS_H
#define WAVEPROBE_SUMMARY_TIPS_H

#include "results/findings.h"

struct tip {
    const char *topic;   /* "Group size" */
    const char *brief;   /* "a multiple of 32", to set beside other cards' */
    const char *advice;  /* a whole sentence, without its full stop */
    const char *finding; /* as probe.finding */
};

#define TIP_TOPICS 6

/* One for each topic, in a fixed order. Where nothing can be said, `advice` is NULL. */
struct tips {
    struct tip items[TIP_TOPICS];
};

struct tips tips_for(struct arena *arena, const struct findings *findings);

#endif
