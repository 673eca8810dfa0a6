/* How much arithmetic does each byte from memory need?
 *
 * One kernel reads a large buffer, with more and more multiply-adds for each byte. Its rate can
 * pass neither of two roofs: the memory's rate times that intensity, and the FP32 peak. They meet
 * at the ridge (Williams, Waterman and Patterson, 2009).
 */
#include "probe/role_lookup.h"
#include "results/units.h"
#include "work/intensity.h"

#include <math.h>

#define SERIES "sweep"

/* An end of the sweep lies under its own roof only if the ridge is at least this far from it. */
#define CLEAR_FACTOR 2.0

/* The points on either side of the ridge may be this far apart. */
#define MAX_GAP_FACTOR 2.0

enum {
    BALANCE,
    RIDGE_EFFICIENCY,
    ARITHMETIC_ROOF,
    MEMORY_SHARE,
    ARITHMETIC_SHARE,
};

static const struct finding_kind kinds[] = {
    [BALANCE] = {"balance", "Operations for each byte at the ridge", "FLOP/B", .series = SERIES,
                 .role = ROLE_BALANCE,
                 .meaning =
                     "The FP32 peak over the rate of reading memory. A kernel that does fewer "
                     "operations than this for each byte that it reads waits for memory, "
                     "and one that does more waits for arithmetic."},
    [RIDGE_EFFICIENCY] = {"ridge_efficiency", "Share of both roofs reached at the ridge", "%",
                          .series = SERIES,
                          .meaning =
                              "How near the device comes to its FP32 peak and to its rate of "
                              "reading memory at the same time. 100% means that reads and "
                              "arithmetic overlap fully, and 50% that they take turns."},
    [ARITHMETIC_ROOF] = {"arithmetic_roof", "Height of the roof", "GFLOP/s", .series = SERIES,
                         .meaning = "The level part of the roof. It is the run's FP32 peak, or the "
                                    "sweep's last point where that is higher or the run has no "
                                    "peak."},
    [MEMORY_SHARE] = {"memory_share", "Share of the memory read, with the least arithmetic", "%",
                      .series = SERIES, .optional = true,
                      .meaning = "The rate at which the sweep's first point reads, as a share of "
                                 "`bandwidth.read`. Near 100%, the kernel itself is no obstacle at "
                                 "that end. It is listed only where the run has that figure."},
    [ARITHMETIC_SHARE] = {"arithmetic_share", "Share of the FP32 peak, with the most arithmetic",
                          "%", .series = SERIES, .optional = true,
                          .meaning =
                              "The rate of the sweep's last point, as a share of "
                              "`fp64.fp32_rate`. Near 100%, the kernel itself is no obstacle "
                              "at that end. It is listed only where the run has that figure."},
};

/* In steps of INTENSITY_STEP. A GPU's ridge lies between 5 and 150 FLOP/B, and a CPU's lower. */
static const struct {
    unsigned steps;
    bool is_quick_on_cpu;
} sweep[] = {
    {1, true},  {2, false},   {4, true},    {8, false},  {16, true},    {32, false},
    {64, true}, {128, false}, {256, false}, {512, true}, {2048, false},
};

/* Points are added at these multiples of the ridge that the sweep's own ends give. */
static const double around_ridge[] = {0.8, 0.9, 1, 1.1, 1.25};

static void plan(struct plan *plan)
{
    for (size_t i = 0; i < COUNT_OF(sweep); i++) {
        if (sweep[i].is_quick_on_cpu || !plan_is_quick_on_cpu(plan)) {
            intensity_add(plan, SERIES, sweep[i].steps);
        }
    }
}

static void refine(struct plan *plan, const struct curves *so_far)
{
    struct curves series = curves_series(plan->arena, so_far, SERIES);
    if (plan->refinements > 0 || series.count < 2) {
        return;
    }
    const struct curve_point *last = &series.items[series.count - 1];
    double ridge = last->y.value / series.items->y.value * series.items->x;
    size_t skipped = plan_is_quick_on_cpu(plan) ? 2 : 1;
    for (size_t i = 0; ridge < last->x && i < COUNT_OF(around_ridge); i += skipped) {
        intensity_add(plan, SERIES,
                      (unsigned)fmax(1, round(around_ridge[i] * ridge / INTENSITY_STEP)));
    }
}

/* The point's rate of arithmetic, or with `as_read` its rate of reading. */
static struct finding rate_at(const struct curve_point *point, bool as_read)
{
    struct finding rate = {.unit = "GFLOP/s"};
    finding_from_point(&rate, point, "");
    rate.value = estimate_scaled(rate.value, as_read ? 1 / point->x : 1);
    return rate;
}

/* A value that rests on two figures. Typed points may have no interval to judge it by. */
static void set_from(struct finding *finding, struct estimate value, const struct finding *first,
                     const struct finding *second, const char *note)
{
    finding_answer(finding, 0, note);
    finding->value = value;
    finding->is_busy = first->is_busy || second->is_busy;
    finding->status = isnan(estimate_spread(value)) ? status_worse(first->status, second->status)
                                                    : status_of_estimate(value, finding->is_busy);
    finding->basis[0] = first->basis[0];
    finding->basis[1] = second->basis[0];
}

static void set_ratio(struct finding *finding, const struct finding *numerator,
                      const struct finding *denominator, double scale, const char *note)
{
    set_from(finding, estimate_scaled(estimate_ratio(numerator->value, denominator->value), scale),
             numerator, denominator, note);
}

struct roofs {
    struct finding memory;
    struct finding arithmetic;
};

static struct finding share_of_roof(const struct curve_point *point, const struct roofs *roofs)
{
    bool as_read = point->x * roofs->memory.value.value < roofs->arithmetic.value.value;
    struct finding rate = rate_at(point, as_read);
    struct finding share = {0};
    set_ratio(&share, &rate, as_read ? &roofs->memory : &roofs->arithmetic, 100, "");
    return share;
}

static struct estimate between(struct estimate left, struct estimate right, double way)
{
    return (struct estimate){left.value + way * (right.value - left.value),
                             left.low + way * (right.low - left.low),
                             left.high + way * (right.high - left.high)};
}

/* The curve bends one way, so at the ridge it lies above the line between its neighbours. It lies
 * no nearer to the roof than they do, and the interval reaches that far. */
static void infer_efficiency(struct arena *arena, const struct curves *series,
                             const struct roofs *roofs, double ridge, struct finding *finding)
{
    const struct curve_point *after = series->items + 1;
    while (after->x < ridge) {
        after++;
    }
    const struct curve_point *before = after - 1;
    if (after->x > MAX_GAP_FACTOR * before->x) {
        finding_decline(finding, REASON_NOT_RUN, "the sweep has no points near the ridge");
        return;
    }
    struct finding left = share_of_roof(before, roofs);
    struct finding right = share_of_roof(after, roofs);
    double way = (ridge - before->x) / (after->x - before->x);
    struct estimate share =
        estimate_reaching(between(estimate_scaled(left.value, before->x / ridge), right.value, way),
                          between(left.value, right.value, way));
    set_from(finding, share, &left, &right,
             text_format(arena, "it is read between the points at %g and %g FLOP/B", before->x,
                         after->x));
    finding->value = estimate_clamped(share, 0, 100);
}

/* The run's own peak becomes the roof, unless the sweep's end has passed it. */
static void raise_roof(struct finding *roof, const struct finding *peak, const char *unit,
                       struct finding *share)
{
    if (peak && status_has_value(peak->status) && text_is(peak->unit, unit) &&
        peak->value.value > 0) {
        set_ratio(share, roof, peak, 100, "");
        *roof = peak->value.value > roof->value.value ? *peak : *roof;
    }
}

static void find_ridge(struct arena *arena, const struct curves *curves,
                       const struct findings *earlier, struct finding *findings)
{
    struct curves series = curves_series(arena, curves, SERIES);
    /* A typed point at 0 FLOP/B gives no rate of reading. */
    while (series.count > 0 && series.items->x <= 0) {
        series.items++;
        series.count--;
    }
    const struct curve_point *last = series.count ? &series.items[series.count - 1] : NULL;
    if (!last || !text_is_any_case(rate_at(last, false).unit, "GFLOP/s")) {
        return;
    }
    struct roofs roofs = {rate_at(series.items, true), rate_at(last, false)};
    raise_roof(&roofs.memory, role_find(earlier, ROLE_MEMORY_READ), "GB/s",
               &findings[MEMORY_SHARE]);
    raise_roof(&roofs.arithmetic, role_find(earlier, ROLE_FP32_PEAK), "GFLOP/s",
               &findings[ARITHMETIC_SHARE]);
    double ridge = roofs.arithmetic.value.value / roofs.memory.value.value;
    bool is_clear = ridge >= CLEAR_FACTOR * series.items->x && CLEAR_FACTOR * ridge <= last->x;
    for (size_t i = 0; !is_clear && i < MEMORY_SHARE; i++) {
        finding_decline(&findings[i], REASON_HIDDEN,
                        "the sweep doesn't reach far enough on both sides of the ridge");
    }
    if (!is_clear) {
        return;
    }
    set_ratio(&findings[BALANCE], &roofs.arithmetic, &roofs.memory, 1,
              text_format(arena, "the roofs are %s and %s",
                          unit_in_words(arena, roofs.arithmetic.value.value, "GFLOP/s"),
                          unit_in_words(arena, roofs.memory.value.value, "GB/s")));
    struct finding *height = &findings[ARITHMETIC_ROOF];
    finding_answer(height, 0, "");
    height->value = roofs.arithmetic.value;
    height->status = roofs.arithmetic.status;
    height->is_busy = roofs.arithmetic.is_busy;
    infer_efficiency(arena, &series, &roofs, ridge, &findings[RIDGE_EFFICIENCY]);
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    find_ridge(arena, curves, &(struct findings){0}, findings);
}

const struct probe roofline_probe = {
    .id = "roofline",
    .revision = 1,
    .question = "How much arithmetic does each byte from memory need?",
    .method =
        "The whole device reads a buffer that is far larger than any cache, and does from about 1 "
        "to 1,280 FP32 operations for each byte. That number arrives at run time, so all points "
        "run the same machine code. Further points are added around the ridge. The output depends "
        "on every word that is read, and on every operation. The roofs are the run's memory read "
        "and FP32 peak, or the ends of the sweep where those are higher or the run lacks them.",
    .plot_guide =
        "On the slope, memory limits the rate, and on the level part arithmetic does. The nearer "
        "the curve comes to the corner, the better the device does both at once.",
    .limits =
        "The kernel only reads, and its arithmetic doesn't wait for what it has read. One that "
        "also writes, or has few work-items, overlaps less. A CPU driver that compiles this one "
        "kernel badly gives a curve well under the roofs, and the two shares then say so.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .refine = refine,
    .infer = infer,
    .reconcile = find_ridge,
};
