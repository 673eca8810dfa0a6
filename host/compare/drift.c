#include "compare/drift.h"

#include "results/next_run.h"
#include "results/units.h"

#include <math.h>
#include <string.h>

/* With fewer, a point that has moved would pull the common share along. */
#define MIN_POINTS 5

/* Kernels feel a busy neighbour differently, so each point has a slope on the common share. Until
 * the runs' squared shares add up to this, the slope stays near 1. */
#define SLOPE_INERTIA 0.002

/* A value that is this much slower than its side's median, as a logarithm, met a stall of its own.
 */
#define STALL 0.15

/* One probe in every run of both sides. */
struct table {
    size_t runs;
    size_t old_runs;
    struct curves places;
    struct curves *curves; /* each run's own copy */
    double *speeds;        /* for each place and run, from the place's median; NaN for none */
    double *shares;        /* each run's median of those */
};

/* 1 where a higher value is faster, -1 where a lower one is, and 0 where it is no speed. */
static double sign_of(const struct curve_point *point)
{
    const struct unit *unit = unit_find(point->y_unit);
    if (unit->direction == UNIT_NEUTRAL || unit->full_scale > 0) {
        return 0;
    }
    return unit->direction == UNIT_MORE_IS_BETTER ? 1 : -1;
}

static double log_speed(const struct curve_point *point)
{
    bool counts = point && status_has_value(point->status) && !point->is_busy &&
                  point->y.value > 0 && sign_of(point) != 0;
    return counts ? sign_of(point) * log(point->y.value) : NAN;
}

/* Of every `stride`th value that is a number; NaN where there are fewer than `least`. */
static double median_of(const double *values, size_t count, size_t stride, size_t least)
{
    struct arena arena = {0};
    double *known = arena_alloc(&arena, count + 1, sizeof(*known));
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        known[kept] = values[i * stride];
        kept += isnan(known[kept]) ? 0 : 1;
    }
    double median = kept >= least ? stats_median(known, kept) : NAN;
    arena_free(&arena);
    return median;
}

static void leave_out_stalls(double *speeds, size_t count)
{
    double median = median_of(speeds, count, 1, 3);
    for (size_t r = 0; r < count; r++) {
        speeds[r] = speeds[r] < median - STALL ? NAN : speeds[r];
    }
}

static void find_shares(struct arena *arena, struct table *table)
{
    table->speeds = arena_alloc(arena, (table->places.count + 1) * table->runs, sizeof(double));
    table->shares = arena_alloc(arena, table->runs, sizeof(double));
    for (size_t i = 0; i < table->places.count; i++) {
        double *speeds = table->speeds + i * table->runs;
        for (size_t r = 0; r < table->runs; r++) {
            speeds[r] = log_speed(curves_find(&table->curves[r], &table->places.items[i]));
        }
        double median = median_of(speeds, table->runs, 1, table->runs / 2 + 1);
        for (size_t r = 0; r < table->runs; r++) {
            speeds[r] -= median;
        }
        leave_out_stalls(speeds, table->old_runs);
        leave_out_stalls(speeds + table->old_runs, table->runs - table->old_runs);
    }
    for (size_t r = 0; r < table->runs; r++) {
        table->shares[r] =
            median_of(table->speeds + r, table->places.count, table->runs, MIN_POINTS);
    }
}

/* A shift between the sides may be the driver's doing, and then an unchanged point would stand out.
 */
static bool is_only_noise(struct arena *arena, const struct table *table,
                          const struct pairing *pairing, const char *probe)
{
    struct change change = {0};
    for (size_t r = 0; r < table->runs; r++) {
        if (!isnan(table->shares[r])) {
            *ARENA_APPEND(arena, &change.sides[r >= table->old_runs]) =
                estimate_exact(exp(table->shares[r]));
        }
    }
    significance_test(&change, 1, NAN);
    int slower = change.direction == DIRECTION_DOWN ? NEW : OLD;
    return change.direction < DIRECTION_UP ||
           (stats_within(change.ratio.value, 1, 1 + DRIFT_UNSEEN_PERCENT / 100.0) &&
            drift_is_likely(&pairing->sides[slower], probe));
}

/* It is fitted within each side, so that a change between them plays no part. */
static double slope_of(const struct table *table, const double *speeds)
{
    double products = SLOPE_INERTIA;
    double squares = SLOPE_INERTIA;
    for (int side = OLD; side <= NEW; side++) {
        double count = 0;
        double share_sum = 0;
        double speed_sum = 0;
        for (size_t r = 0; r < table->runs; r++) {
            if ((r >= table->old_runs) == side && !isnan(speeds[r] + table->shares[r])) {
                count++;
                share_sum += table->shares[r];
                speed_sum += speeds[r];
                products += table->shares[r] * speeds[r];
                squares += table->shares[r] * table->shares[r];
            }
        }
        products -= share_sum * speed_sum / fmax(count, 1);
        squares -= share_sum * share_sum / fmax(count, 1);
    }
    return products / squares;
}

static void take_out(const struct table *table, enum drift_part part, bool is_possible)
{
    for (size_t i = 0; i < table->places.count; i++) {
        const double *speeds = table->speeds + i * table->runs;
        double slope = part == DRIFT_ALL ? slope_of(table, speeds) : 0;
        for (size_t r = 0; r < table->runs; r++) {
            struct curves *curves = &table->curves[r];
            const struct curve_point *found = curves_find(curves, &table->places.items[i]);
            struct curve_point *point = found ? curves->items + (found - curves->items) : NULL;
            if (point && is_possible && !isnan(speeds[r] + table->shares[r])) {
                curves_scale_y(point, exp(-sign_of(point) * slope * table->shares[r]));
            } else if (point) {
                point->status = STATUS_INCONCLUSIVE;
            }
        }
    }
}

/* A point's whole interval allows for the very drift that is taken out here. */
static void narrow_intervals(struct arena *arena, struct curves *curves)
{
    *curves = next_run_set_aside(arena, curves);
    for (size_t i = 0; i < curves->count; i++) {
        curves->items[i].next_run = (struct estimate){0};
    }
}

struct pairing drift_remove(struct arena *arena, const struct pairing *pairing,
                            enum drift_part part)
{
    struct saved_runs both = pairing_runs(arena, pairing);
    size_t old_runs = pairing->sides[OLD].count;
    for (struct saved_run *run = both.items; run < both.items + both.count; run++) {
        run->curves = memcpy(arena_alloc(arena, probe_count, sizeof(*run->curves)), run->curves,
                             probe_count * sizeof(*run->curves));
    }
    for (size_t p = 0; p < probe_count; p++) {
        struct table table = {both.count, old_runs,
                              .curves = arena_alloc(arena, both.count, sizeof(*table.curves))};
        for (size_t r = 0; r < both.count; r++) {
            curves_add_new(arena, &table.places, &both.items[r].curves[p]);
            curves_add_new(arena, &table.curves[r], &both.items[r].curves[p]);
            narrow_intervals(arena, &table.curves[r]);
            both.items[r].curves[p] = table.curves[r];
        }
        find_shares(arena, &table);
        take_out(&table, part, is_only_noise(arena, &table, pairing, probes[p]->id));
    }
    return (struct pairing){{{.items = both.items, .count = old_runs},
                             {.items = both.items + old_runs, .count = both.count - old_runs}},
                            .is_of_same_runs = pairing->is_of_same_runs};
}

bool drift_is_likely(const struct saved_runs *runs, const char *probe)
{
    size_t p = probe_place(probe);
    size_t counts[STATUS_FAILED + 1] = {0};
    for (size_t r = 0; r < runs->count; r++) {
        for (size_t i = 0; i < runs->items[r].curves[p].count; i++) {
            counts[runs->items[r].curves[p].items[i].status]++;
        }
    }
    return counts[STATUS_NOISY] > 0 && counts[STATUS_NOISY] >= counts[STATUS_OK];
}
