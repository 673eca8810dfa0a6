#include "analysis/cost.h"

#include <math.h>
#include <stdlib.h>

/* Wider than the drift of a GPU's boost clock, and well short of a lost core or time slice. */
#define UNDISTURBED_FACTOR 1.12

/* Enough to move a point to another level of a curve. */
#define STALLED_FACTOR 1.4

static int compare_host_times(const void *left, const void *right)
{
    double a = ((const struct timing *)left)->host_ns;
    double b = ((const struct timing *)right)->host_ns;
    return (a > b) - (a < b);
}

/* Sorts the timings. Where too few launches are undisturbed for an interval, it reaches out to the
 * next fastest. The point is then noisy, as it should be. */
static struct estimate undisturbed_time(struct arena *arena, struct timing *timings, size_t count,
                                        bool by_events)
{
    double *times = arena_alloc(arena, count, sizeof(*times));
    qsort(timings, count, sizeof(*timings), compare_host_times);
    size_t undisturbed = 0;
    for (size_t i = 0; i < count; i++) {
        times[i] = by_events ? timings[i].event_ns : timings[i].host_ns;
        undisturbed += timings[i].host_ns <= UNDISTURBED_FACTOR * timings[0].host_ns;
    }
    struct estimate time = stats_median_estimate(times, undisturbed);
    if (undisturbed < STATS_MIN_COUNT && count >= STATS_MIN_COUNT) {
        struct estimate wider = stats_median_estimate(times, STATS_MIN_COUNT);
        time.low = wider.low;
        time.high = wider.high;
    }
    return time;
}

struct cost cost_of(const struct sample *const *samples, size_t count, bool by_events)
{
    struct arena arena = {0};
    struct timing *briefs = arena_alloc(&arena, count, sizeof(*briefs));
    struct timing *fulls = arena_alloc(&arena, count, sizeof(*fulls));
    for (size_t i = 0; i < count; i++) {
        briefs[i] = samples[i]->brief;
        fulls[i] = samples[i]->full;
    }
    struct estimate brief = undisturbed_time(&arena, briefs, count, by_events);
    struct estimate full = undisturbed_time(&arena, fulls, count, by_events);
    struct cost cost = {0};
    for (size_t i = 0; i < count; i++) {
        cost.stalled += fulls[i].host_ns > STALLED_FACTOR * fulls[0].host_ns;
    }
    arena_free(&arena);

    double full_work = samples[0]->full.work;
    cost.ns =
        estimate_scaled(estimate_difference(full, brief), 1 / (full_work - samples[0]->brief.work));
    cost.explained = cost.ns.value * full_work / full.value;
    return cost;
}
