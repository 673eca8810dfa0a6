#include "analysis/cost.h"

#include <math.h>
#include <stdlib.h>

/* Wider than the drift of a GPU's boost clock, and well short of a lost core or time slice. */
#define NEAR_FACTOR 1.12

/* Enough to move a point to another level of a curve. */
#define STALLED_FACTOR 1.4

struct launch_time {
    double distance; /* the host's time until the anchor is known; then a factor from that */
    double time_ns;
};

static int compare_distances(const void *left, const void *right)
{
    double a = ((const struct launch_time *)left)->distance;
    double b = ((const struct launch_time *)right)->distance;
    return (a > b) - (a < b);
}

/* Where too few launches are near for an interval, it reaches out to the next nearest. The point
 * is then noisy, as it should be. */
static struct estimate usual_time(struct arena *arena, struct launch_time *launches, size_t count,
                                  double rank, struct cost *cost)
{
    qsort(launches, count, sizeof(*launches), compare_distances);
    double anchor_ns = launches[(size_t)(rank * (double)(count - 1))].distance;
    cost->used = cost->stalled = 0;
    for (size_t i = 0; i < count; i++) {
        double factor = launches[i].distance / anchor_ns;
        launches[i].distance = fmax(factor, 1 / factor);
        cost->used += launches[i].distance <= NEAR_FACTOR;
        cost->stalled += launches[i].distance > STALLED_FACTOR;
    }
    qsort(launches, count, sizeof(*launches), compare_distances);

    double *times = arena_alloc(arena, count, sizeof(*times));
    for (size_t i = 0; i < count; i++) {
        times[i] = launches[i].time_ns;
    }
    struct estimate time = stats_median_estimate(times, cost->used);
    if (cost->used < STATS_MIN_COUNT && count >= STATS_MIN_COUNT) {
        struct estimate wider = stats_median_estimate(times, STATS_MIN_COUNT);
        time.low = wider.low;
        time.high = wider.high;
    }
    return time;
}

static struct launch_time time_of(const struct timing *timing, bool by_events)
{
    return (struct launch_time){timing->host_ns, by_events ? timing->event_ns : timing->host_ns};
}

struct cost cost_of(const struct sample *const *samples, size_t count, double rank, bool by_events)
{
    struct arena arena = {0};
    struct cost cost;
    struct launch_time *briefs = arena_alloc(&arena, count, sizeof(*briefs));
    struct launch_time *fulls = arena_alloc(&arena, count, sizeof(*fulls));
    for (size_t i = 0; i < count; i++) {
        briefs[i] = time_of(&samples[i]->brief, by_events);
        fulls[i] = time_of(&samples[i]->full, by_events);
    }
    struct estimate brief = usual_time(&arena, briefs, count, rank, &cost);
    struct estimate full = usual_time(&arena, fulls, count, rank, &cost);
    arena_free(&arena);

    double full_work = samples[0]->full.work;
    cost.ns =
        estimate_scaled(estimate_difference(full, brief), 1 / (full_work - samples[0]->brief.work));
    cost.explained = cost.ns.value * full_work / full.value;
    return cost;
}
