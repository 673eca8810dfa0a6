/* The articles' two worked examples, and a small scheduler for them. A probe runs one as a
 * schedule, and the table of claims derives their answers. */
#ifndef WAVEPROBE_PROBE_TASK_GRAPH_H
#define WAVEPROBE_PROBE_TASK_GRAPH_H

#include "base/text.h"

#define GRAPH_MAX_TASKS 15

/* Sets of tasks are bits, from task 0. A task needs only earlier ones. */
struct task_graph {
    unsigned count;
    unsigned slots;
    unsigned needs[GRAPH_MAX_TASKS];
};

/* Tasks 1 to 12 on three workers. */
extern const struct task_graph async_example;

enum graph_policy {
    GRAPH_IN_ORDER,   /* a cycle ends at the first task that must wait */
    GRAPH_SKIP_AHEAD, /* tasks that must wait are passed over */
};

/* One way to run one of the two graphs. */
struct worked_example {
    const char *id;
    const struct task_graph *graph;
    unsigned chosen;
    enum graph_policy policy;
    bool lettered; /* its tasks are A, B and so on, not 1, 2 and so on */
};

/* NULL for an unknown id. */
const struct worked_example *worked_example_find(const char *id);

struct graph_timetable {
    unsigned cycles;
    unsigned idle_slots;
    unsigned count;
    struct graph_entry {
        unsigned task;
        unsigned cycle;
        unsigned slot;
    } entries[GRAPH_MAX_TASKS]; /* in the order of issue */
};

/* Tasks outside `chosen` count as done elsewhere. Each task takes one cycle. */
struct graph_timetable graph_schedule(const struct task_graph *graph, unsigned chosen,
                                      enum graph_policy policy);

/* The name of the task in that cycle and slot; empty for an idle one. */
const char *worked_example_task(struct arena *arena, const struct worked_example *example,
                                const struct graph_timetable *table, unsigned cycle, unsigned slot);

#endif
