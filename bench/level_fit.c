#include "level_fit.h"

#include <math.h>

/* A plateau rises by no more than this while the set grows by at least that. */
#define PLATEAU_RISE 1.22
#define PLATEAU_SPAN 1.9

/* Address translation adds less than this to a level's cost. A real next level adds more. */
#define LEVEL_STEP 1.5

/* A level ends where the cost has gone this share of the way to the next. Caches that don't evict
 * the oldest line first fade out slowly, so half-way would be far too late. */
#define END_SHARE 0.25

/* The mean of how far points lie above a rising curve, as a logarithm. */
#define MAX_DISORDER 0.15

static double cost_at(const struct curves *series, size_t i, bool is_rate)
{
    return is_rate ? 1 / series->items[i].y.value : series->items[i].y.value;
}

/* A larger set can't be cheaper, so the curve is made to rise. NULL where it is mere noise. */
static double *rising_costs(struct arena *arena, const struct curves *series, bool is_rate)
{
    size_t count = series->count;
    double *costs = arena_alloc(arena, count, sizeof(*costs));
    double disorder = 0;
    for (size_t i = count; i-- > 0;) {
        double own = cost_at(series, i, is_rate);
        costs[i] = own;
        if (i > 0 && i + 1 < count) {
            double three[] = {cost_at(series, i - 1, is_rate), own,
                              cost_at(series, i + 1, is_rate)};
            costs[i] = stats_median(three, COUNT_OF(three));
        }
        costs[i] = i + 1 < count ? fmin(costs[i], costs[i + 1]) : costs[i];
        disorder += fabs(log(own / costs[i]));
    }
    return disorder <= MAX_DISORDER * (double)count ? costs : NULL;
}

/* The point between `from` and `to` with the median cost. */
static size_t typical_point(const struct curves *series, size_t from, size_t to, bool is_rate)
{
    for (size_t i = from; i < to; i++) {
        size_t cheaper = 0;
        for (size_t j = from; j <= to; j++) {
            double gap = cost_at(series, j, is_rate) - cost_at(series, i, is_rate);
            cheaper += gap < 0 || (gap == 0 && j < i);
        }
        if (cheaper == (to - from) / 2) {
            return i;
        }
    }
    return to;
}

struct levels level_fit(struct arena *arena, const struct curves *series, bool is_rate)
{
    struct levels levels = {0};
    const double *costs =
        series->count <= LEVEL_FIT_MAX_POINTS ? rising_costs(arena, series, is_rate) : NULL;
    double latest_cost = 0; /* of the plateau before, whether or not it became a level */
    double widest_span = 0;
    for (size_t from = 0; costs && from < series->count; from++) {
        size_t to = from;
        while (to + 1 < series->count && costs[to + 1] <= PLATEAU_RISE * costs[from]) {
            to++;
        }
        double span = series->items[to].x / series->items[from].x;
        if (to == from || !(span >= PLATEAU_SPAN)) {
            continue;
        }
        size_t typical = typical_point(series, from, to, is_rate);
        if (costs[typical] >= LEVEL_STEP * latest_cost) {
            *ARENA_APPEND(arena, &levels) = (struct level){typical, to, false};
            widest_span = span;
        } else if (span > widest_span && levels.count > 0) {
            /* The end of a slow climb can pass for a plateau, so the widest stands for a level. */
            levels.items[levels.count - 1].typical = typical;
            widest_span = span;
        }
        latest_cost = costs[typical];
        from = to;
    }
    for (size_t i = 0; i < levels.count; i++) {
        struct level *level = &levels.items[i];
        double own = costs[level->typical];
        double next = costs[i + 1 < levels.count ? level[1].typical : series->count - 1];
        level->is_cache = i + 1 < levels.count || next >= LEVEL_STEP * latest_cost;
        /* Where the next plateau is far up, one between may have been too short to show. */
        double limit = own + END_SHARE * fmin(next - own, 5 * own);
        for (level->last = level->typical;
             level->last + 1 < series->count && costs[level->last + 1] <= limit;) {
            level->last++;
        }
    }
    return levels;
}
