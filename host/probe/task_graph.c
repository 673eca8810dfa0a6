#include "probe/task_graph.h"

#define ITEM(letter) (1U << ((letter) - 'A'))
#define TASK(number) (1U << ((number)-1))

/* Items A to O, on the four slots of a VLIW. */
static const struct task_graph vliw_example = {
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

#define GRAPHICS_TASKS (TASK(1) | TASK(3) | TASK(5) | TASK(7) | TASK(8) | TASK(11))

static const struct worked_example examples[] = {
    {"vliw_in_order", &vliw_example, ~0U, GRAPH_IN_ORDER, true},
    {"vliw_skipping", &vliw_example, ~0U, GRAPH_SKIP_AHEAD, true},
    {"graphics_alone", &async_example, GRAPHICS_TASKS, GRAPH_IN_ORDER, false},
    {"all_in_order", &async_example, ~0U, GRAPH_IN_ORDER, false},
    {"asynchronous", &async_example, ~0U, GRAPH_SKIP_AHEAD, false},
};

const struct worked_example *worked_example_find(const char *id)
{
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        if (text_is(examples[i].id, id)) {
            return &examples[i];
        }
    }
    return NULL;
}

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

const char *worked_example_task(struct arena *arena, const struct worked_example *example,
                                const struct graph_timetable *table, unsigned cycle, unsigned slot)
{
    for (const struct graph_entry *entry = table->entries; entry < table->entries + table->count;
         entry++) {
        if (entry->cycle == cycle && entry->slot == slot) {
            return example->lettered ? text_format(arena, "%c", 'A' + (int)entry->task)
                                     : text_format(arena, "%u", entry->task + 1);
        }
    }
    return "";
}
