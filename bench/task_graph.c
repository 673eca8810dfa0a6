#include "task_graph.h"

#define ITEM(letter) (1U << ((letter) - 'A'))
#define TASK(number) (1U << ((number)-1))

const struct task_graph vliw_example = {
    .count = 15,
    .slots = 4,
    .needs = {['C' - 'A'] = ITEM('B'),
              ['F' - 'A'] = ITEM('E'),
              ['G' - 'A'] = ITEM('F'),
              ['L' - 'A'] = ITEM('K')},
};

const struct task_graph async_example = {
    .count = 12,
    .slots = 3,
    .needs = {[3 - 1] = TASK(1) | TASK(2),
              [5 - 1] = TASK(2) | TASK(3),
              [6 - 1] = TASK(2) | TASK(4),
              [7 - 1] = TASK(5),
              [8 - 1] = TASK(5) | TASK(6),
              [10 - 1] = TASK(6) | TASK(9),
              [11 - 1] = TASK(3) | TASK(5)},
};

const unsigned async_example_graphics = TASK(1) | TASK(3) | TASK(5) | TASK(7) | TASK(8) | TASK(11);

struct graph_timetable graph_schedule(const struct task_graph *graph, unsigned chosen,
                                      enum graph_policy policy)
{
    struct graph_timetable table = {0};
    for (unsigned waiting = chosen & ((1U << graph->count) - 1); waiting; table.cycles++) {
        unsigned issued = 0;
        unsigned slot = 0;
        for (unsigned task = 0; task < graph->count && slot < graph->slots; task++) {
            bool is_waiting = waiting >> task & 1;
            if (is_waiting && !(graph->needs[task] & waiting)) {
                table.entries[table.count++] = (struct graph_entry){task, table.cycles, slot++};
                issued |= 1U << task;
            } else if (is_waiting && policy == GRAPH_IN_ORDER) {
                break;
            }
        }
        table.idle_slots += graph->slots - slot;
        waiting &= ~issued;
    }
    return table;
}
