/* The parameters of a SAMPLE_SCHEDULE point: other points' work on several queues, timed as one. */
#ifndef WAVEPROBE_PROBE_SCHEDULE_H
#define WAVEPROBE_PROBE_SCHEDULE_H

#include "probe/task_graph.h"

#define SCHEDULE_MAX_QUEUES 3

struct schedule {
    struct task {
        size_t point;    /* its place in the plan, which must be before the schedule's */
        unsigned queue;  /* below SCHEDULE_MAX_QUEUES */
        unsigned after;  /* a bit for each earlier task that it waits for */
        unsigned number; /* its x in the timeline */
    } tasks[GRAPH_MAX_TASKS];
    size_t count;

    /* If set, the series <timeline>_end and <timeline>_length say when each task ran. */
    const char *timeline;
};

#endif
