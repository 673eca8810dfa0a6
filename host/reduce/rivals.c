#include "reduce/rivals.h"

#include "base/arena.h"

#include <math.h>
#include <stdlib.h>

/* Left out at each end, once the turns are in the order of their ratios. */
#define TRIMMED_SHARE 0.2

/* A launch that takes this much longer than its side's fastest has lost a time slice. Less is
 * jitter, which averages out the better for more turns. */
#define HELD_UP_FACTOR 1.3

struct turn {
    double own_ns; /* by the host's clock, as the rival's is */
    double rival_ns;
    double time_ns;
    double key; /* what the turns are sorted by */
};

static int compare_turns(const void *left, const void *right)
{
    double a = ((const struct turn *)left)->key;
    double b = ((const struct turn *)right)->key;
    return (a > b) - (a < b);
}

/* Moves them to the front, and gives their count. If there is none, the best turn stands in. */
static size_t find_undisturbed(struct turn *turns, size_t count)
{
    double own_ns = INFINITY;
    double rival_ns = INFINITY;
    for (size_t i = 0; i < count; i++) {
        own_ns = fmin(own_ns, turns[i].own_ns);
        rival_ns = fmin(rival_ns, turns[i].rival_ns);
    }
    for (size_t i = 0; i < count; i++) {
        turns[i].key = fmax(turns[i].own_ns / own_ns, turns[i].rival_ns / rival_ns);
    }
    qsort(turns, count, sizeof(*turns), compare_turns);
    size_t found = 1;
    while (found < count && turns[found].key <= HELD_UP_FACTOR) {
        found++;
    }
    return found;
}

static double middle_mean_ns(struct turn *turns, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        turns[i].key = turns[i].own_ns / turns[i].rival_ns;
    }
    qsort(turns, count, sizeof(*turns), compare_turns);
    size_t trimmed = (size_t)(TRIMMED_SHARE * (double)count);
    double sum_ns = 0;
    for (size_t i = trimmed; i < count - trimmed; i++) {
        sum_ns += turns[i].time_ns;
    }
    return sum_ns / (double)(count - 2 * trimmed);
}

double rivals_usual_ns(const struct sample *const *samples, size_t count, bool full, bool by_events)
{
    for (size_t i = 0; i < count; i++) {
        if (!(samples[i]->rival_brief_ns > 0 && samples[i]->rival_full_ns > 0)) {
            return NAN;
        }
    }
    struct arena arena = {0};
    struct turn *turns = arena_alloc(&arena, count, sizeof(*turns));
    for (size_t i = 0; i < count; i++) {
        const struct timing *own = full ? &samples[i]->full : &samples[i]->brief;
        turns[i] = (struct turn){own->host_ns,
                                 full ? samples[i]->rival_full_ns : samples[i]->rival_brief_ns,
                                 .time_ns = by_events ? own->event_ns : own->host_ns};
    }
    double usual_ns = middle_mean_ns(turns, find_undisturbed(turns, count));
    arena_free(&arena);
    return usual_ns;
}
