#include "fit/level_fit.h"

#include "fit/translation_fit.h"

#include <math.h>

/* On a plateau the cost rises by at most the first factor, while the set grows by at least the
 * second. */
#define PLATEAU_RISE 1.22
#define PLATEAU_SPAN 1.9
#define FLAT_RISE 1.08

/* Address translation adds less than this to a level's cost, and adds it slowly: no more than half
 * of it in one doubling of the set. So a smaller step counts only if it is steeper than that. */
#define LEVEL_STEP 1.5
#define STEEP_SHARE 0.7

/* Nor does it add more than a third while the set grows by half. That tells it from a cache even
 * where the next cache's step cuts its rise short. */
#define SHARP_SPAN 1.51
#define SHARP_SHARE 0.5

/* A miss in the first TLB makes a load from a CPU's second cache up to this much slower. */
#define TRANSLATION_RISE 1.6

/* A TLB's miss costs a load or two more, from the same cache. Where a spread set rises by more than
 * that, it may have missed the cache instead, so it proves nothing. */
#define MAX_TRANSLATION_RISE 3

/* A step takes up to two doublings of the set, where the cache evicts lines at random. So plateaus
 * this far apart leave room for another level between them. */
#define ROOM_FOR_A_LEVEL 8

/* A level ends where the cost has gone this share of the way to the next. Caches that don't evict
 * the oldest line first fade out slowly, so half-way would be far too late. */
#define END_SHARE 0.25

/* The size itself can lie anywhere on the step. On published curves an MI100's L2 is full at 8% of
 * the way up, and an A100's L1 at 80%. */
#define STEP_START_SHARE 0.06
#define STEP_END_SHARE 0.85

/* Two flat stretches are on different levels if one costs this many times as much, which is more
 * than either may rise by itself. */
#define FAINT_STEP 1.1

/* The bounds on a first level. Some devices pass it by, and a slow driver can hide it. */
#define MIN_FIRST_BYTES (4 * 1024.0)
#define MAX_FIRST_BYTES (320 * 1024.0)

/* The mean of how far points lie above a rising curve, as a logarithm, and the most that one counts
 * for. */
#define MAX_DISORDER 0.15
#define MAX_POINT_DISORDER 1.5

#define SEARCH_PARTS 4

struct plateau {
    size_t from;
    size_t to;
    size_t typical;
    bool is_flat; /* some doubling of the set within it adds next to nothing to the cost */
};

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
        if (i > 0 && count > 2) {
            /* The last point caps all of the others, so it too is smoothed with its neighbours. */
            size_t middle = i + 1 < count ? i : i - 1;
            double three[] = {cost_at(series, middle - 1, is_rate),
                              cost_at(series, middle, is_rate),
                              cost_at(series, middle + 1, is_rate)};
            costs[i] = stats_median(three, COUNT_OF(three));
        }
        costs[i] = i + 1 < count ? fmin(costs[i], costs[i + 1]) : costs[i];
        bool starts_a_step = i + 1 == count && own > costs[i];
        disorder += starts_a_step ? 0 : fmin(fabs(log(own / costs[i])), MAX_POINT_DISORDER);
    }
    return disorder <= MAX_DISORDER * (double)count ? costs : NULL;
}

size_t level_fit_typical(const struct curves *series, size_t from, size_t to, bool is_rate)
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

/* The most that the cost rises between those places, while the set grows by that factor. */
static double steepest_rise(const struct curves *series, const double *costs, size_t from,
                            size_t to, double factor)
{
    double steepest = 0;
    for (size_t i = from, j = from; j <= to; j++) {
        while (i < j && series->items[j].x > factor * series->items[i].x) {
            i++;
        }
        steepest = fmax(steepest, costs[j] - costs[i]);
    }
    return steepest;
}

/* Whether the cost has risen by a level's worth in sets that are too small to miss a TLB. */
static bool rises_within_reach(const struct curves *series, const double *costs, size_t from,
                               size_t to)
{
    while (to > from && series->items[to].x > TRANSLATION_FIT_LEAST_REACH_BYTES) {
        to--;
    }
    return costs[to] >= LEVEL_FIT_LEAST_STEP * costs[from];
}

/* Whether the cost at `to` is that of another level than the plateau before it. Its own plateau
 * lasts until `end`. */
static bool is_step(const struct curves *series, const double *costs, const struct plateau *before,
                    size_t to, size_t end)
{
    size_t from = before->typical;
    if (costs[to] >= LEVEL_STEP * costs[from] ||
        (before->is_flat && rises_within_reach(series, costs, from, to))) {
        return true;
    }
    /* A sweep of powers of two has nothing to show within less than a doubling. */
    bool is_fine = to > 0 && series->items[to].x < 2 * series->items[to - 1].x;
    return costs[to] >= LEVEL_FIT_LEAST_STEP * costs[from] &&
           steepest_rise(series, costs, from, to, 2) >= STEEP_SHARE * (costs[to] - costs[from]) &&
           (!is_fine || steepest_rise(series, costs, from, to, SHARP_SPAN) >=
                            SHARP_SHARE * (costs[end] - costs[from]));
}

/* The last point, from `first` on, whose cost is within the limit. */
static size_t last_within(const double *costs, size_t count, size_t first, double limit)
{
    while (first + 1 < count && costs[first + 1] <= limit) {
        first++;
    }
    return first;
}

/* Where the first flat stretch between those places ends, or 0 where there is none. */
static size_t flat_end(const struct curves *series, const double *costs, size_t from, size_t to)
{
    for (; from < to; from++) {
        size_t end = last_within(costs, to + 1, from, FLAT_RISE * costs[from]);
        if (series->items[end].x >= PLATEAU_SPAN * series->items[from].x) {
            return end;
        }
    }
    return 0;
}

static double span_of(const struct curves *series, const struct plateau *plateau)
{
    return series->items[plateau->to].x / series->items[plateau->from].x;
}

/* Adds a plateau to a level. Part of a slow climb can pass for a plateau, so the widest stands for
 * the level, unless it is far slower than a flat one. A wholly flat plateau can't be part of a
 * climb, so the level lasts to its end. */
static void extend(const struct curves *series, const double *costs, const struct plateau *plateau,
                   struct plateau *chief, struct level *level)
{
    bool is_wider = span_of(series, plateau) > span_of(series, chief);
    level->end = plateau->to;
    level->may_be_two |=
        chief->is_flat && costs[plateau->typical] >= LEVEL_FIT_LEAST_STEP * costs[chief->typical];
    if (is_wider || costs[plateau->to] <= FLAT_RISE * costs[plateau->from]) {
        level->last = plateau->typical;
    }
    if (is_wider && !level->may_be_two) {
        level->typical = plateau->typical;
        *chief = *plateau;
    }
}

/* Each level's `last` is left on the plateau that its step starts from. */
static void find_plateaus(struct arena *arena, const struct curves *series, const double *costs,
                          struct levels *levels)
{
    size_t count = series->count;
    struct plateau latest = {0}; /* whether or not it became a level */
    struct plateau chief = {0};  /* the one that stands for the latest level */
    for (size_t from = 0; from < count; from++) {
        size_t to = last_within(costs, count, from, PLATEAU_RISE * costs[from]);
        if (to == from || !(series->items[to].x / series->items[from].x >= PLATEAU_SPAN)) {
            continue;
        }
        size_t typical = level_fit_typical(series, from, to, levels->is_rate);
        struct plateau plateau = {from, to, typical, flat_end(series, costs, from, to) > 0};
        if (levels->count == 0 || is_step(series, costs, &latest, typical, to)) {
            *ARENA_APPEND(arena, levels) =
                (struct level){from, to, typical, .last = typical, .is_cache = true};
            chief = plateau;
        } else {
            extend(series, costs, &plateau, &chief, &levels->items[levels->count - 1]);
        }
        latest = plateau;
        from = to;
    }
    if (levels->count > 0) {
        levels->items[levels->count - 1].is_cache =
            is_step(series, costs, &latest, count - 1, count - 1);
    }
}

/* Whether a level that the curve doesn't show could lie between this one and the next. */
static bool has_room_between(const struct curves *series, const struct level *level)
{
    return series->items[level[1].first].x >= ROOM_FOR_A_LEVEL * series->items[level->end].x;
}

/* The first point that is nearly at the top of a step of that height. */
static size_t step_end(const double *costs, size_t count, size_t from, double height)
{
    size_t end = last_within(costs, count, from, costs[from] + STEP_END_SHARE * height);
    return end + (end + 1 < count);
}

/* The step starts from the plateau at `from`. `translation` is the part of it that is a TLB's. */
static void place_step(const double *costs, size_t count, size_t from, double next_cost,
                       double translation, struct level *level)
{
    double own = costs[from];
    /* Where the next plateau is far up, one between may have been too short to show. */
    double step = fmin(next_cost - own, 5 * own);
    translation = fmin(translation, step / 2);
    level->step_start = last_within(costs, count, from, own + STEP_START_SHARE * fmax(step, own));
    level->last =
        last_within(costs, count, from, own + translation + END_SHARE * (step - translation));
    level->step_end = step_end(costs, count, from, step);
}

/* Places each level's step. One that translation explains is dropped, and the level goes on. */
static void place_steps(const struct curves *series, const double *costs, struct levels *levels)
{
    const struct curve_point *points = series->items;
    size_t kept = 0;
    for (size_t i = 0; i < levels->count; i++) {
        struct level *level = &levels->items[i];
        struct level *next = i + 1 < levels->count ? level + 1 : NULL;
        size_t from = level->last;
        double next_cost = costs[next ? next->typical : series->count - 1];
        place_step(costs, series->count, from, next_cost, 0, level);
        double last_bytes = points[level->last].x;
        double translation = translation_fit_cost(series, &levels->spread, last_bytes,
                                                  points[next ? next->end : series->count - 1].x);
        if (isnan(translation)) {
            level->may_go_on = !levels->is_rate && next && next->is_cache &&
                               translation_fit_span(last_bytes, INFINITY) > 0 &&
                               next_cost < TRANSLATION_RISE * costs[level->typical];
        } else if (next_cost - translation >= LEVEL_FIT_LEAST_STEP * costs[from]) {
            place_step(costs, series->count, from, next_cost, translation, level);
        } else if (next_cost > MAX_TRANSLATION_RISE * costs[from]) {
            level->may_go_on = true;
        } else if (next) {
            next->first = level->first;
            next->typical = level->typical;
            continue;
        } else {
            level->is_cache = false;
        }
        if (next && !has_room_between(series, level)) {
            level->step_end = step_end(costs, series->count, from, next_cost - costs[from]);
        }
        levels->items[kept++] = *level;
    }
    levels->count = kept;
}

/* A slow driver adds so much to each load that the first cache's step can be too small to part two
 * plateaus. It still parts two flat stretches, and the second starts where no TLB runs out. If
 * there is such a step, this makes the second stretch stand for the first item, and gives true. */
static bool pass_faint_step(const struct curves *series, const double *costs, struct levels *levels)
{
    const struct curve_point *points = series->items;
    struct level *first = levels->items;
    size_t count = levels->count > 1 ? first[1].first : series->count;
    size_t end = flat_end(series, costs, first->first, first->end);
    if (end == 0 || points[end].x < MIN_FIRST_BYTES) {
        return false;
    }
    /* A few stray points lower all of the costs before them, so the measured points count too. */
    double level = fmax(costs[(first->first + end) / 2],
                        points[level_fit_typical(series, first->first, end, false)].y.value);
    for (size_t from = end + 1;
         from < count && PLATEAU_SPAN * points[from].x <= TRANSLATION_FIT_LEAST_REACH_BYTES;
         from++) {
        size_t to = last_within(costs, count, from, FLAT_RISE * costs[from]);
        if (costs[from] > FAINT_STEP * level && points[to].x >= PLATEAU_SPAN * points[from].x) {
            first->typical = level_fit_typical(series, from, to, false);
            first->last = first->last > first->typical ? first->last : first->typical;
            return true;
        }
    }
    return false;
}

/* The first plateau is the second level where it is too long, or has faster sets before it. Readers
 * that share a set keep up part of their rate far past a cache's size, so a rate's plateau is
 * judged by where it starts to fall. */
static bool hides_first_level(const struct curves *series, const double *costs, bool is_rate,
                              const struct level *first)
{
    for (size_t i = 0; i < first->typical; i++) {
        if (series->items[i].x >= MIN_FIRST_BYTES &&
            LEVEL_STEP * costs[i] <= costs[first->typical]) {
            return true;
        }
    }
    return first->is_cache &&
           series->items[is_rate ? first->step_start : first->last].x > MAX_FIRST_BYTES;
}

/* A gentle rise within a level is translation in a curve of latencies. Streams of reads hardly
 * feel that, so in a curve of rates it is more likely another cache. */
static bool is_followed_by_doubt(const struct curves *series, bool is_rate,
                                 const struct level *level)
{
    return level->may_go_on || (is_rate && level->may_be_two) || has_room_between(series, level);
}

static struct levels fit(struct arena *arena, const struct curves *series, bool is_rate,
                         struct curves spread)
{
    struct levels levels = {.is_rate = is_rate, .spread = spread};
    const double *costs =
        series->count <= LEVEL_FIT_MAX_POINTS ? rising_costs(arena, series, is_rate) : NULL;
    if (costs) {
        find_plateaus(arena, series, costs, &levels);
    }
    if (levels.count == 0) {
        return levels;
    }
    levels.fastest = levels.items->typical;
    bool has_faint_step = !is_rate && pass_faint_step(series, costs, &levels);
    place_steps(series, costs, &levels);
    levels.hidden = has_faint_step || hides_first_level(series, costs, is_rate, levels.items);
    levels.numbered = 1;
    while (levels.numbered < levels.count &&
           !is_followed_by_doubt(series, is_rate, &levels.items[levels.numbered - 1])) {
        levels.numbered++;
    }
    return levels;
}

struct levels level_fit(struct arena *arena, const struct curves *series, bool is_rate)
{
    return fit(arena, series, is_rate, (struct curves){0});
}

struct levels level_fit_latencies(struct arena *arena, const struct curves *series,
                                  struct curves spread)
{
    return fit(arena, series, false, spread);
}

struct places level_fit_spans(struct arena *arena, const struct curves *series,
                              const struct levels *levels)
{
    struct places spans = {0};
    for (size_t i = 0; i < levels->count && levels->items[i].is_cache; i++) {
        size_t next = i + 1 < levels->count ? levels->items[i + 1].typical : series->count - 1;
        double span =
            translation_fit_span(series->items[levels->items[i].last].x, series->items[next].x);
        if (span > 0) {
            *ARENA_APPEND(arena, &spans) = span;
        }
    }
    return spans;
}

struct places level_fit_search(struct arena *arena, const struct curves *curves, const char *series,
                               bool is_rate, double granule)
{
    struct curves own = curves_series(arena, curves, series);
    struct levels levels = level_fit(arena, &own, is_rate);
    struct places places = {0};
    for (size_t i = 0; i < levels.count && levels.items[i].is_cache; i++) {
        const struct curve_point *last = &own.items[levels.items[i].last];
        if (last + 1 == own.items + own.count ||
            (places.count > 0 && last->x < places.items[places.count - 1])) {
            continue;
        }
        struct places gap = step_search(arena, curves, (struct step){last, .after = last + 1},
                                        granule, SEARCH_PARTS);
        for (size_t k = 0; k < gap.count; k++) {
            *ARENA_APPEND(arena, &places) = gap.items[k];
        }
    }
    return places;
}
