#include "fit/level_finding.h"

#include "fit/stability.h"

#include <math.h>

/* Costs that differ by more than this are those of two levels. */
#define SAME_COST_FACTOR 1.5

/* A size may land a step or two of the sweep away, as it does between like runs. */
#define SAME_SIZE_FACTOR 2.1

struct question {
    const struct levels *found;
    size_t number;
    bool asks_size;
};

static double answer(struct arena *arena, const struct curves *series, const void *context)
{
    const struct question *question = context;
    struct levels levels = question->found->is_rate
                               ? level_fit(arena, series, true)
                               : level_fit_latencies(arena, series, question->found->spread);
    size_t place = question->number - levels.hidden;
    if (question->number < levels.hidden || place >= levels.count ||
        !levels.items[place].is_cache) {
        return 0;
    }
    const struct level *level = &levels.items[place];
    return question->asks_size ? series->items[level->last].x
                               : series->items[level->typical].y.value;
}

bool level_confirm_cost(const struct curves *series, const struct levels *levels, size_t number,
                        struct finding *finding)
{
    return stability_confirm(series, answer, &(struct question){levels, number, false},
                             SAME_COST_FACTOR, finding);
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
}

void level_answer_size(const struct curves *series, const struct levels *levels, size_t place,
                       struct finding *size)
{
    span_step(series, levels->is_rate, &levels->items[place], size);
    struct question question = {levels, place + levels->hidden, true};
    struct estimate range = stability_range(series, answer, &question, size->value.value);
    size->value.low = fmin(size->value.low, range.low);
    size->value.high = fmax(size->value.high, range.high);
    if (range.high > SAME_SIZE_FACTOR * range.low) {
        size->status = STATUS_NOISY;
        size->note = "the timings are noisy enough to allow any size in the interval";
    }
}
