#include "fit/level_fit.h"

#include "fit/stability.h"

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

/* A level ends where the cost has gone this share of the way to the next. Caches that don't evict
 * the oldest line first fade out slowly, so half-way would be far too late. */
#define END_SHARE 0.25

/* The size itself can lie anywhere on the step. On published curves an MI100's L2 is full at 8% of
 * the way up, and an A100's L1 at 80%. */
#define STEP_START_SHARE 0.06
#define STEP_END_SHARE 0.85

/* The bounds on a first level. Some devices pass it by, and a slow driver can hide it. */
#define MIN_FIRST_BYTES (4 * 1024.0)
#define MAX_FIRST_BYTES (320 * 1024.0)

/* The mean of how far points lie above a rising curve, as a logarithm, and the most that one counts
 * for. */
#define MAX_DISORDER 0.15
#define MAX_POINT_DISORDER 1.5

/* A size may land a step or two of the sweep away, as it does between like runs. */
#define SAME_SIZE_FACTOR 2.1

#define SEARCH_PARTS 4

/* A size is doubtful where the curve leaves its plateau this many times earlier, which is more than
 * one step of the sweep. */
#define MAX_SIZE_DOUBT 1.6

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

/* Whether the cost at `to` is that of another level than the cost at `from`. Its plateau lasts
 * until `end`. */
static bool is_step(const struct curves *series, const double *costs, size_t from, size_t to,
                    size_t end)
{
    if (costs[to] >= LEVEL_STEP * costs[from]) {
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

/* On entry, `level->last` is any point on the plateau that the step starts from. */
static void place_step(const double *costs, size_t count, double next_cost, struct level *level)
{
    size_t from = level->last;
    double own = costs[from];
    /* Where the next plateau is far up, one between may have been too short to show. */
    double step = fmin(next_cost - own, 5 * own);
    level->step_start = last_within(costs, count, from, own + STEP_START_SHARE * fmax(step, own));
    level->last = last_within(costs, count, from, own + END_SHARE * step);
    level->step_end = last_within(costs, count, from, own + STEP_END_SHARE * step);
    level->step_end += level->step_end + 1 < count;
}

/* The first plateau is the second level where it is too long, or has faster sets before it. */
static bool hides_first_level(const struct curves *series, const double *costs,
                              const struct level *first)
{
    for (size_t i = 0; i < first->typical; i++) {
        if (series->items[i].x >= MIN_FIRST_BYTES &&
            LEVEL_STEP * costs[i] <= costs[first->typical]) {
            return true;
        }
    }
    return first->is_cache && series->items[first->last].x > MAX_FIRST_BYTES;
}

struct levels level_fit(struct arena *arena, const struct curves *series, bool is_rate)
{
    struct levels levels = {0};
    size_t count = series->count;
    const double *costs =
        count <= LEVEL_FIT_MAX_POINTS ? rising_costs(arena, series, is_rate) : NULL;
    size_t latest = 0; /* on the plateau before, whether or not it became a level */
    double widest_span = 0;
    for (size_t from = 0; costs && from < count; from++) {
        size_t to = last_within(costs, count, from, PLATEAU_RISE * costs[from]);
        double span = series->items[to].x / series->items[from].x;
        if (to == from || !(span >= PLATEAU_SPAN)) {
            continue;
        }
        size_t typical = typical_point(series, from, to, is_rate);
        if (levels.count == 0 || is_step(series, costs, latest, typical, to)) {
            *ARENA_APPEND(arena, &levels) = (struct level){.typical = typical, .last = typical};
            widest_span = span;
        } else {
            /* Part of a slow climb can pass for a plateau, so the widest stands for a level. A
             * wholly flat plateau can't be part of a climb, so the level lasts to its end. */
            struct level *level = &levels.items[levels.count - 1];
            if (span > widest_span || costs[to] <= FLAT_RISE * costs[from]) {
                level->last = typical;
            }
            if (span > widest_span) {
                level->typical = typical;
                widest_span = span;
            }
        }
        latest = typical;
        from = to;
    }
    for (size_t i = 0; i < levels.count; i++) {
        struct level *level = &levels.items[i];
        bool has_next = i + 1 < levels.count;
        level->is_cache = has_next || is_step(series, costs, latest, count - 1, count - 1);
        place_step(costs, count, costs[has_next ? level[1].typical : count - 1], level);
    }
    levels.hidden = levels.count > 0 && hides_first_level(series, costs, levels.items);
    return levels;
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

struct question {
    bool is_rate;
    size_t number;
    bool asks_size;
};

static double answer(struct arena *arena, const struct curves *series, const void *context)
{
    const struct question *question = context;
    struct levels levels = level_fit(arena, series, question->is_rate);
    size_t place = question->number - levels.hidden;
    if (question->number < levels.hidden || place >= levels.count ||
        !levels.items[place].is_cache) {
        return 0;
    }
    const struct level *level = &levels.items[place];
    return question->asks_size ? series->items[level->last].x
                               : series->items[level->typical].y.value;
}

bool level_fit_confirm_cost(const struct curves *series, bool is_rate, size_t number,
                            struct finding *finding)
{
    return stability_confirm(series, answer, &(struct question){is_rate, number, false}, LEVEL_STEP,
                             finding);
}

/* The interval goes on to the first set that is known to be slower. */
static void span_step(const struct curves *series, bool is_rate, const struct level *level,
                      struct finding *size)
{
    const struct curve_point *largest = &series->items[series->count - 1];
    const struct curve_point *last = &series->items[level->last];
    const struct curve_point *slower = last + 1;
    finding_answer(size, last->x, "");
    while (slower < largest && slower->status == STATUS_NOISY &&
           !(is_rate ? slower->y.high < last->y.value : slower->y.low > last->y.value)) {
        size->status = STATUS_NOISY;
        slower++;
    }
    size->value.low = series->items[level->step_start].x;
    size->value.high = fmax(slower->x, series->items[level->step_end].x);
    if (last->x > MAX_SIZE_DOUBT * size->value.low) {
        size->status = STATUS_NOISY;
        size->note = "the curve has a slope here and no sharp step, so the size is rough";
    }
}

void level_fit_size(const struct curves *series, bool is_rate, const struct levels *levels,
                    size_t place, struct finding *size)
{
    span_step(series, is_rate, &levels->items[place], size);
    struct question question = {is_rate, place + levels->hidden, true};
    struct estimate range = stability_range(series, answer, &question, size->value.value);
    size->value.low = fmin(size->value.low, range.low);
    size->value.high = fmax(size->value.high, range.high);
    if (range.high > SAME_SIZE_FACTOR * range.low) {
        size->status = STATUS_NOISY;
        size->note = "the timings are noisy enough to allow any size in the interval";
    }
}
