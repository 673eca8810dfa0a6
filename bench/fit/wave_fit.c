#include "fit/wave_fit.h"

#include "fit/stability.h"
#include "results/wave_model.h"

#include <math.h>

#define MAX_WAVE 256U
#define MAX_X 65536.0
#define MIN_POINTS 5
#define MIN_SPLIT_WAVE 8U

/* From this wave size on, the model lets a group have a fixed cost. With smaller waves, that
 * freedom would make neighbouring sizes look too much alike. */
#define MIN_GPU_WAVE 16U

/* In the model mixed waves take the all-heavy time, and uniform ones half. These leave room for
 * a light path that isn't free. */
#define MIN_MIXED_TIME 0.8
#define MAX_UNIFORM_SHARE 0.72
#define MIN_UNIFORM_SHARE 0.35

/* Misfits are in steps: 1 is a point on the wrong level, and no point counts for more. Two
 * neighbouring sizes differ by at least one whole point, so a lead of half decides on a clean
 * curve. A noisy one needs more. */
#define MAX_MEAN_MISFIT 0.14
#define MIN_LEAD 0.5
#define LEAD_PER_MISFIT 4

struct contest {
    unsigned best;
    double best_misfit;
    double second_misfit;
};

static void enter(struct contest *contest, unsigned wave, double misfit)
{
    if (misfit < contest->best_misfit) {
        *contest = (struct contest){wave, misfit, contest->best_misfit};
    } else if (misfit < contest->second_misfit) {
        contest->second_misfit = misfit;
    }
}

static bool is_decided(const struct contest *contest, size_t points)
{
    double mean_misfit = contest->best_misfit / (double)points;
    return mean_misfit <= MAX_MEAN_MISFIT && contest->second_misfit - contest->best_misfit >=
                                                 MIN_LEAD + LEAD_PER_MISFIT * mean_misfit;
}

static bool check_points(const struct curves *series, struct finding *finding)
{
    for (size_t i = 0; i < series->count; i++) {
        double x = series->items[i].x;
        if (x < 1 || x > MAX_X || x != floor(x)) {
            finding->note = "x must be a whole number of work-items";
            return false;
        }
    }
    if (series->count < MIN_POINTS) {
        finding->note = "the curve has too few points to show a wave size";
        return false;
    }
    return true;
}

/* The median time at the widths where that share of waves is mixed, given enough of them. */
static double level(struct arena *arena, const struct curves *series, unsigned wave, double share,
                    size_t min_points)
{
    double *times = arena_alloc(arena, series->count, sizeof(*times));
    size_t count = 0;
    for (size_t i = 0; i < series->count; i++) {
        if (wave_model_mixed_share(wave, series->items[i].x) == share) {
            times[count++] = series->items[i].y.value;
        }
    }
    return count >= min_points ? stats_median(times, count) : NAN;
}

/* Infinite where the curve lacks the two levels that this wave size would give it. */
static double columns_misfit(struct arena *arena, const struct curves *series, double all_heavy,
                             unsigned wave)
{
    double uniform = level(arena, series, wave, 0, 2);
    double mixed = wave > 1 ? level(arena, series, wave, 1, 1) : all_heavy;
    if (!(mixed >= MIN_MIXED_TIME * all_heavy && uniform <= MAX_UNIFORM_SHARE * mixed &&
          uniform >= MIN_UNIFORM_SHARE * mixed)) {
        return INFINITY;
    }
    double misfit = 0;
    for (size_t i = 0; i < series->count; i++) {
        double seen = (series->items[i].y.value - uniform) / (mixed - uniform);
        misfit += fmin(1, fabs(seen - wave_model_mixed_share(wave, series->items[i].x)));
    }
    return misfit;
}

/* A step is placed only by a point on it, and one before it that is no more than half as wide. */
static bool shows_step_at(const struct curves *series, unsigned wave)
{
    for (size_t i = 0; i < series->count; i++) {
        if (series->items[i].x == wave) {
            return wave == 1 || (i > 0 && 2 * series->items[i - 1].x >= wave);
        }
    }
    return false;
}

static struct contest columns_contest(struct arena *arena, const struct curves *series,
                                      double all_heavy)
{
    struct contest contest = {0, INFINITY, INFINITY};
    for (unsigned wave = 1; wave <= MAX_WAVE; wave *= 2) {
        enter(&contest, wave, columns_misfit(arena, series, all_heavy, wave));
    }
    return contest;
}

/* A variant of the curve is noisier than the curve, so it need only favour the same size. */
static double columns_leader(struct arena *arena, const struct curves *series,
                             const void *all_heavy)
{
    return columns_contest(arena, series, *(const double *)all_heavy).best;
}

void wave_fit_columns(struct arena *arena, const struct curves *series, enum stripes stripes,
                      double all_heavy, struct finding *finding)
{
    static const struct {
        const char *sizes;
        const char *below_a_wave;
    } words[] = {
        [STRIPES_COLUMNS] = {"column widths", "narrower columns save no time"},
        [STRIPES_ROWS] = {"row heights", "lower rows save no time"},
        [STRIPES_RUNS] = {"run lengths", "shorter runs save no time"},
    };
    if (!check_points(series, finding)) {
        return;
    }
    struct contest contest = columns_contest(arena, series, all_heavy);
    if (!contest.best) {
        finding->note =
            text_format(arena, "no range of %s saves the time that skipping the branch should",
                        words[stripes].sizes);
    } else if (!is_decided(&contest, series->count)) {
        finding->note = "no single wave size explains the curve";
    } else if (contest.best >= series->items[0].group_items) {
        finding_decline(
            finding, REASON_HIDDEN,
            text_format(
                arena,
                "the driver allows groups of only %g work-items, which may be less than a wave",
                series->items[0].group_items));
    } else if (!shows_step_at(series, contest.best)) {
        finding->note = text_format(arena, "the %s next to the drop in time have no values",
                                    words[stripes].sizes);
    } else if (stability_confirm(series, columns_leader, &all_heavy, 1, finding)) {
        finding_answer(
            finding, contest.best,
            text_format(
                arena,
                "%s; on average, points miss the ideal curve by at most %.0f%% of the saving",
                contest.best > 1 ? words[stripes].below_a_wave : "work-items branch one by one",
                fmax(1, ceil(100 * contest.best_misfit / (double)series->count))));
    }
}

/* A GPU runs the items left over as one more wave. Intel's CPU runtime runs them one by one, and
 * on a processor that splits wide vectors a whole wave then costs as much as two of those. */
enum leftovers {
    MASKED,
    ONE_BY_ONE,
    ONE_BY_ONE_SPLIT
};

static double passes_for(double items, unsigned wave, enum leftovers leftovers)
{
    double wave_cost = leftovers == ONE_BY_ONE_SPLIT ? 2 : 1;
    return leftovers == MASKED ? ceil(items / wave)
                               : wave_cost * floor(items / wave) + fmod(items, wave);
}

/* A step here is a doubling. The scale is free, since only the steps say anything. `group_cost` is
 * what a group costs besides its waves, in waves. */
static double staircase_misfit(struct arena *arena, const struct curves *series, unsigned wave,
                               enum leftovers leftovers, double group_cost)
{
    double *offsets = arena_alloc(arena, series->count, sizeof(*offsets));
    for (size_t i = 0; i < series->count; i++) {
        offsets[i] = log2(series->items[i].y.value /
                          (group_cost + passes_for(series->items[i].x, wave, leftovers)));
    }
    double scale = stats_median(offsets, series->count);
    double misfit = 0;
    for (size_t i = 0; i < series->count; i++) {
        misfit += fmin(1, fabs(offsets[i] - scale));
    }
    return misfit;
}

static struct contest staircase_contest(struct arena *arena, const struct curves *series)
{
    struct contest contest = {0, INFINITY, INFINITY};
    for (unsigned wave = 1; wave <= MAX_WAVE; wave *= 2) {
        double misfit = INFINITY;
        for (int quarters = 0; quarters <= (wave >= MIN_GPU_WAVE ? 4 : 0); quarters++) {
            misfit = fmin(misfit, staircase_misfit(arena, series, wave, MASKED, quarters / 4.0));
        }
        if (wave < series->items[series->count - 1].x) {
            misfit = fmin(misfit, staircase_misfit(arena, series, wave, ONE_BY_ONE, 0));
        }
        if (wave >= MIN_SPLIT_WAVE && wave < series->items[series->count - 1].x) {
            misfit = fmin(misfit, staircase_misfit(arena, series, wave, ONE_BY_ONE_SPLIT, 0));
        }
        enter(&contest, wave, misfit);
    }
    return contest;
}

static double staircase_leader(struct arena *arena, const struct curves *series,
                               const void *context)
{
    (void)context;
    return staircase_contest(arena, series).best;
}

void wave_fit_staircase(struct arena *arena, const struct curves *series, struct finding *finding)
{
    if (!check_points(series, finding)) {
        return;
    }
    struct contest contest = staircase_contest(arena, series);
    if (!is_decided(&contest, series->count)) {
        finding->note = "the time doesn't rise in even steps as groups grow";
    } else if (contest.best >= series->items[series->count - 1].x) {
        finding->note = "the time doesn't step up at any group size that was tried";
    } else if (stability_confirm(series, staircase_leader, NULL, 1, finding)) {
        finding_answer(finding, contest.best,
                       contest.best > 1
                           ? "a partly filled wave costs no less than a full one"
                           : "each work-item adds its own time, so none run in lockstep");
    }
}
