#include "reduce/cost.h"

#include "reduce/rivals.h"

#include <math.h>
#include <stdlib.h>

/* Enough to move a point to another level of a curve. */
#define STALLED_FACTOR 1.4

/* The times of a point's brief or full launches, in the order that the host's clock gives them. */
struct launches {
    double *host_ns;
    double *time_ns;
    size_t count;
};

static int compare_host_times(const void *left, const void *right)
{
    double a = ((const struct timing *)left)->host_ns;
    double b = ((const struct timing *)right)->host_ns;
    return (a > b) - (a < b);
}

static struct launches in_order(struct arena *arena, struct timing *timings, size_t count,
                                bool by_events)
{
    struct launches launches = {arena_alloc(arena, count, sizeof(double)),
                                arena_alloc(arena, count, sizeof(double)), count};
    qsort(timings, count, sizeof(*timings), compare_host_times);
    for (size_t i = 0; i < count; i++) {
        launches.host_ns[i] = timings[i].host_ns;
        launches.time_ns[i] = by_events ? timings[i].event_ns : timings[i].host_ns;
    }
    return launches;
}

static size_t count_up_to(const struct launches *launches, double host_ns)
{
    size_t count = 1;
    while (count < launches->count && launches->host_ns[count] <= host_ns) {
        count++;
    }
    return count;
}

/* Where too few launches are near for an interval, it reaches out to the next nearest. The point
 * is then noisy, as it should be. */
static struct estimate near_fastest(const struct launches *launches)
{
    size_t used = count_up_to(launches, COST_NEAR_FACTOR * launches->host_ns[0]);
    struct estimate time = stats_median_estimate(launches->time_ns, used);
    if (used < STATS_MIN_COUNT && launches->count >= STATS_MIN_COUNT) {
        struct estimate wider = stats_median_estimate(launches->time_ns, STATS_MIN_COUNT);
        time.low = wider.low;
        time.high = wider.high;
    }
    return time;
}

static struct estimate usual_time(const struct launches *launches, enum cost_basis basis)
{
    return basis == COST_NEAR_FASTEST ? near_fastest(launches)
                                      : stats_first_half_mean(launches->time_ns, launches->count);
}

/* Gives the estimate that value, and false where it is NaN. */
static bool move_to(struct estimate *time, double value_ns)
{
    if (!isnan(value_ns)) {
        *time = estimate_reaching(*time, estimate_exact(value_ns));
        time->value = value_ns;
    }
    return !isnan(value_ns);
}

struct cost cost_of(const struct sample *const *samples, size_t count, enum cost_basis basis,
                    bool by_events)
{
    struct arena arena = {0};
    struct timing *brief_timings = arena_alloc(&arena, count, sizeof(*brief_timings));
    struct timing *full_timings = arena_alloc(&arena, count, sizeof(*full_timings));
    for (size_t i = 0; i < count; i++) {
        brief_timings[i] = samples[i]->brief;
        full_timings[i] = samples[i]->full;
    }
    struct launches briefs = in_order(&arena, brief_timings, count, by_events);
    struct launches fulls = in_order(&arena, full_timings, count, by_events);
    struct estimate brief = usual_time(&briefs, basis);
    struct estimate full = usual_time(&fulls, basis);

    double anchor_ns = fulls.host_ns[basis == COST_NEAR_FASTEST ? 0 : (count - 1) / 4];
    struct cost cost = {.stalled = count - count_up_to(&fulls, STALLED_FACTOR * anchor_ns)};
    arena_free(&arena);
    cost.is_paired = basis == COST_NEAR_FASTEST &&
                     move_to(&brief, rivals_usual_ns(samples, count, false, by_events)) &&
                     move_to(&full, rivals_usual_ns(samples, count, true, by_events));

    double full_work = samples[0]->full.work;
    cost.ns =
        estimate_scaled(estimate_difference(full, brief), 1 / (full_work - samples[0]->brief.work));
    cost.whole_ns = full.value / full_work;
    cost.explained = cost.ns.value / cost.whole_ns;
    cost.brief_share = brief.value / samples[0]->brief.work / cost.whole_ns;
    return cost;
}
