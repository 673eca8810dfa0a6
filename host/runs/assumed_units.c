#include "runs/assumed_units.h"

#include "reduce/derive.h"
#include "results/units.h"

#include <math.h>

/* The smallest caches of real cards hold 1 KiB, and a size that is read off a sweep can be a third
 * too low. A first cache in KiB is at most 256 or so, and then falls below this. */
#define LEAST_CAPACITY_BYTES 600

/* A probe starts its sweep below the smallest size that it expects to find. A size that is this
 * many times smaller still is in another unit, as with a TLB that reaches 2,048 "bytes". */
#define FAR_BELOW_SWEEP 128

/* Each limit is several times beyond any device's figure, so that it catches only a unit that is
 * out by a thousand or more. The first row that fits applies, and ROLE_NONE fits any finding. */
static const struct limit {
    const char *unit;
    enum role role;
    double least;
    double most;
    const char *others; /* units that the figures may be in */
} limits[] = {
    {"ns", ROLE_CACHE_LATENCY, 0.1, 1e4, "us, ps or cycles"},
    {"ns", ROLE_MEMORY_LATENCY, 3, 3e4, "us, ps or cycles"},
    {"ns", ROLE_LAUNCH_ROUND_TRIP, 100, INFINITY, "us or ms"},
    {"ns", ROLE_NONE, 0.05, INFINITY, "us, ms or s"},
    {"GB/s", ROLE_MEMORY_READ, 0, 1e5, "MB/s or B/s"},
    {"GB/s", ROLE_MEMORY_WRITE, 0, 1e5, "MB/s or B/s"},
    {"GB/s", ROLE_HOST_TO_DEVICE, 0, 5e3, "MB/s or B/s"},
    {"GB/s", ROLE_DEVICE_TO_HOST, 0, 5e3, "MB/s or B/s"},
    {"GB/s", ROLE_NONE, 0, 1e6, "MB/s or B/s"},
    {"GFLOP/s", ROLE_FP32_PEAK, 0, 1e6, "MFLOP/s or FLOP/s"},
    {"GFLOP/s", ROLE_FP64_PEAK, 0, 1e6, "MFLOP/s or FLOP/s"},
    {"GFLOP/s", ROLE_NONE, 0, 1e8, "MFLOP/s or FLOP/s"},
    {"GOP/s", ROLE_NONE, 0, 1e8, "MOP/s"},
    {"MHz", ROLE_NONE, 20, INFINITY, "GHz"},
};

static const struct limit *limit_for(const struct finding_kind *kind)
{
    for (const struct limit *limit = limits; limit < limits + COUNT_OF(limits); limit++) {
        if (text_is(limit->unit, kind->unit) &&
            (limit->role == ROLE_NONE || limit->role == kind->role)) {
            return limit;
        }
    }
    return NULL;
}

/* The first point with a value and without that unit, in the space-separated series; or NULL. */
static const struct curve_point *first_without_unit(const struct curves *curves, const char *series,
                                                    bool of_x)
{
    for (const struct curve_point *point = curves->items; point < curves->items + curves->count;
         point++) {
        if (!*(of_x ? point->x_unit : point->y_unit) && status_has_value(point->status) &&
            text_has_word(series, point->series)) {
            return point;
        }
    }
    return NULL;
}

static double least_capacity_bytes(const struct curve_units *units, const char *series)
{
    const struct curve_point *start = typed_units_usual(units, series);
    return fmax(LEAST_CAPACITY_BYTES, start ? start->x / FAR_BELOW_SWEEP : 0);
}

static bool check_size(struct arena *arena, const char *path, const struct finding_kind *kind,
                       double bytes, double least_bytes, struct error *error)
{
    if (bytes >= least_bytes) {
        return true;
    }
    error_set(error, EXIT_BAD_INPUT,
              "%s: x has no unit, so it is taken as bytes, but no device has a %s of %s", path,
              kind->name, unit_in_words(arena, bytes, "B"));
    return error_hint(error, "add a column x_unit that gives the unit, such as KiB or MiB");
}

static bool check_figure(struct arena *arena, const char *path, const struct finding_kind *kind,
                         double value, struct error *error)
{
    const struct limit *limit = limit_for(kind);
    if (!limit || (value >= limit->least && value <= limit->most)) {
        return true;
    }
    error_set(error, EXIT_BAD_INPUT,
              "%s: y has no unit, so it is taken as %s, but no device has a %s of %s", path,
              kind->unit, kind->name, unit_in_words(arena, value, kind->unit));
    return error_hint(error, "add a column y_unit that gives the unit, such as %s", limit->others);
}

/* The answers are judged, and not the points: a real sweep may start at 16 bytes, and a curve whose
 * answers rest on its shape alone is right in any unit. */
static bool check_answers(const struct probe *probe, const char *path, const struct curves *curves,
                          const struct curve_units *units, struct error *error)
{
    struct arena scratch = {0};
    const struct finding *findings = NULL;
    bool can_be_true = true;
    for (size_t i = 0; can_be_true && i < probe->finding_count; i++) {
        const struct finding_kind *kind = &probe->findings[i];
        bool is_size = text_is(kind->unit, "B") && kind->precision == PRECISION_COARSE;
        const struct curve_point *bare = first_without_unit(curves, kind->series, is_size);
        if (!bare) {
            continue;
        }
        findings =
            findings ? findings : derive_findings(&scratch, probe, curves, &(struct properties){0});
        if (findings[i].name && status_has_value(findings[i].status)) {
            double value = findings[i].value.value;
            can_be_true = is_size ? check_size(&scratch, path, kind, value,
                                               least_capacity_bytes(units, bare->series), error)
                                  : check_figure(&scratch, path, kind, value, error);
        }
    }
    arena_free(&scratch);
    return can_be_true;
}

/* A sweep of one point is no sweep, and its x may be any number. */
static void notice_small_sizes(struct arena *arena, const char *path, const struct curves *curves,
                               struct curve_units *units)
{
    for (const struct curve_point *usual = units->usual.items;
         usual < units->usual.items + units->usual.count; usual++) {
        const struct curve_point *first = first_without_unit(curves, usual->series, true);
        if (first && text_is(usual->x_unit, "B") && usual->x > LEAST_CAPACITY_BYTES &&
            first->x < least_capacity_bytes(units, usual->series) &&
            curves_series(arena, curves, usual->series).count > 1) {
            *ARENA_APPEND(arena, &units->notices) = text_format(
                arena,
                "%s: x has no unit, so series %s is taken to start at %s. If its sizes are not in "
                "bytes, add a column x_unit",
                path, first->series, unit_in_words(arena, first->x, "B"));
        }
    }
}

bool assumed_units_check(struct arena *arena, const struct probe *probe, const char *path,
                         const struct curves *curves, struct curve_units *units,
                         struct error *error)
{
    if (!check_answers(probe, path, curves, units, error)) {
        return false;
    }
    notice_small_sizes(arena, path, curves, units);
    return true;
}
