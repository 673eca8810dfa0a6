#include "fit/footprint_fit.h"

#include "fit/wave_fit.h"
#include "results/wave_model.h"

#include <math.h>

/* In shares of the saving. A wave that is two blocks apart from each other, or that shares its
 * block with another, puts some point a whole saving away. */
#define MAX_MISS 0.5

struct block {
    unsigned width;
    unsigned height;
};

/* The share of the blocks that hold both kinds of pixel. NaN for a point of another series. */
static double mixed_share(struct block block, const struct curve_point *point)
{
    bool has_columns = text_has_word("columns checkers", point->series);
    bool has_rows = text_has_word("rows checkers", point->series);
    if (!(has_columns || has_rows) || !status_has_value(point->status) || point->x < 1) {
        return NAN;
    }
    return 1 - (1 - (has_columns ? wave_model_mixed_share(block.width, point->x) : 0)) *
                   (1 - (has_rows ? wave_model_mixed_share(block.height, point->x) : 0));
}

/* The median time of the points with that share; NaN where there is none. */
static double level(struct arena *arena, const struct curves *curves, struct block block,
                    double share)
{
    double *times = arena_alloc(arena, curves->count, sizeof(*times));
    size_t count = 0;
    for (size_t i = 0; i < curves->count; i++) {
        times[count] = curves->items[i].y.value;
        count += mixed_share(block, &curves->items[i]) == share;
    }
    return stats_median(times, count);
}

/* A point that the block can't explain, or NULL. */
static const struct curve_point *stray_point(struct arena *arena, const struct curves *curves,
                                             double all_heavy, struct block block)
{
    double uniform = level(arena, curves, block, 0);
    double mixed = block.width * block.height > 1 ? level(arena, curves, block, 1) : all_heavy;
    for (const struct curve_point *point = curves->items; point < curves->items + curves->count;
         point++) {
        double seen = (point->y.value - uniform) / (mixed - uniform);
        if (fabs(seen - mixed_share(block, point)) > MAX_MISS) {
            return point;
        }
    }
    return NULL;
}

static void fit_side(struct arena *arena, const struct curves *curves, enum stripes stripes,
                     double all_heavy, struct finding *side)
{
    const char *name = stripes == STRIPES_ROWS ? "rows" : "columns";
    struct curves series = curves_series(arena, curves, name);
    wave_fit_columns(arena, &series, stripes, all_heavy, side);
    if (status_has_value(side->status)) {
        side->note = text_format(arena, "%s of %g pixel%s are the smallest that save all they can",
                                 name, side->value.value, side->value.value > 1 ? "s" : "");
    }
}

void footprint_fit(struct arena *arena, const struct curves *curves, double all_heavy,
                   struct footprint_findings found)
{
    fit_side(arena, curves, STRIPES_COLUMNS, all_heavy, found.width);
    fit_side(arena, curves, STRIPES_ROWS, all_heavy, found.height);
    const struct finding *lacking =
        status_has_value(found.width->status) ? found.height : found.width;
    if (!status_has_value(lacking->status)) {
        finding_decline(found.size, lacking->reason,
                        "it needs both the width and the height of the wave's footprint");
        return;
    }
    struct block block = {(unsigned)found.width->value.value, (unsigned)found.height->value.value};
    const struct curve_point *stray = stray_point(arena, curves, all_heavy, block);
    if (!stray) {
        finding_answer(found.size, block.width * block.height,
                       text_format(arena, "a wave shades a block of %u by %u pixels", block.width,
                                   block.height));
        return;
    }
    const char *note = text_format(
        arena, "%s of %g pixels don't take the time that one block for each wave would give",
        stray->series, stray->x);
    struct finding *all[] = {found.width, found.height, found.size};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        finding_decline(all[i], stray->status == STATUS_NOISY ? REASON_NOISE : REASON_NO_FIT, note);
        all[i]->is_unconfirmed = stray->status == STATUS_NOISY;
    }
}
