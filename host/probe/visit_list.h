/* The points that a later visit measures again, each with the launch that it had at first. */
#ifndef WAVEPROBE_PROBE_VISIT_LIST_H
#define WAVEPROBE_PROBE_VISIT_LIST_H

#include "probe/point_choice.h"

struct visited_point {
    struct chosen_point point;

    /* As in its first sample. They are 0 where that has none. */
    double items;
    double group_items;
    double work;

    double free_bytes; /* the memory that its probe was planned for; 0 for the usual budget */
};

/* Each probe's points are together. */
struct visit_list {
    struct visited_point *items;
    size_t count;
};

/* Adds a word for each point, and reads the same back. */
void visit_list_write(struct arena *arena, const struct visit_list *list, struct text_list *words);
bool visit_list_parse(struct arena *arena, const struct text_list *words, struct visit_list *list,
                      struct error *error);

/* Takes the first probe's points off the front of the list. */
struct visit_list visit_list_take(struct visit_list *list);

#endif
