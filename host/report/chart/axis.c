#include "chart/axis.h"

#include <math.h>

#define LIMIT 1e15
#define MAX_STEPS 6

/* Below 2 to this power a label has three digits at most, so a phone has room for more of them. */
#define SHORT_LABELS 9.9
#define MAX_SHORT_STEPS 9

static double scaled(const struct axis *axis, double value)
{
    value = fmin(value, LIMIT);
    return axis->is_log ? log2(fmax(value, 1 / LIMIT)) : value;
}

void axis_include(struct axis *axis, double value)
{
    double place = scaled(axis, value);
    axis->low = axis->has_range ? fmin(axis->low, place) : place;
    axis->high = axis->has_range ? fmax(axis->high, place) : place;
    axis->has_range = true;
}

void axis_pad(struct axis *axis)
{
    /* Two octaves at least, so that a flat curve looks flat. */
    double least_span = axis->is_log ? 2 : fmax(axis->high / 2, 1 / LIMIT);
    double span = axis->high - axis->low;
    double room = fmax(0.05 * span, (least_span - span) / 2);
    axis->low = axis->is_log ? axis->low - room : fmax(0, axis->low - room);
    axis->high += room;
}

bool axis_holds(const struct axis *axis, double value)
{
    return !isnan(value) && scaled(axis, value) >= axis->low && scaled(axis, value) <= axis->high;
}

double axis_place(const struct axis *axis, double value)
{
    double share = (scaled(axis, value) - axis->low) / (axis->high - axis->low);
    return axis->from + (axis->to - axis->from) * fmax(0, fmin(share, 1));
}

struct ticks axis_ticks(struct arena *arena, const struct axis *axis)
{
    int steps =
        axis->is_log && axis->high < SHORT_LABELS && axis->low > -2 ? MAX_SHORT_STEPS : MAX_STEPS;
    double least = (axis->high - axis->low) / steps;
    double step = ceil(least);
    if (!axis->is_log) {
        step = pow(10, floor(log10(least)));
        step *= least > 5 * step ? 10 : least > 2 * step ? 5 : 2;
    }
    struct ticks ticks = {0};
    double first = ceil(axis->low / step);
    for (int i = 0; i <= steps && (first + i) * step <= axis->high; i++) {
        *ARENA_APPEND(arena, &ticks) = axis->is_log ? exp2((first + i) * step) : (first + i) * step;
    }
    return ticks;
}
