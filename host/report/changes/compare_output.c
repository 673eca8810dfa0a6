#include "changes/compare_output.h"

#include "base/screen.h"
#include "changes/rerun.h"
#include "results/point_name.h"
#include "runs/identity.h"
#include "runs/names.h"

#include <math.h>

#define MAX_POINTS_LISTED 30

/* A longer title pushes its own row along, and not the others. */
#define MAX_TITLE_WIDTH 56

struct text_list compare_notices(struct arena *arena, const struct pairing *pairing)
{
    struct text_list notices = {0};
    if (pairing_fewest_runs(pairing) == 0) {
        return notices;
    }
    const struct properties *old = &pairing->sides[OLD].items->properties;
    const struct properties *new = &pairing->sides[NEW].items->properties;
    const char *key = identity_difference(old, new, IDENTITY_NAMES);
    if (key) {
        *ARENA_APPEND(arena, &notices) = text_format(
            arena,
            "The devices are different, by the names that their drivers give: \"%s\" and "
            "\"%s\".",
            properties_get(old, key), properties_get(new, key));
    }
    if (pairing_power_differs(pairing)) {
        *ARENA_APPEND(arena, &notices) = text_format(
            arena,
            "The machine was on its battery for %zu of %zu old runs and %zu of %zu new runs, "
            "so a change may not be the driver's.",
            pairing_runs_on_battery(pairing, OLD), pairing->sides[OLD].count,
            pairing_runs_on_battery(pairing, NEW), pairing->sides[NEW].count);
    }
    return notices;
}

void compare_print_notices(struct arena *arena, const struct pairing *pairing, FILE *stream)
{
    struct text_list notices = compare_notices(arena, pairing);
    for (size_t i = 0; i < notices.count; i++) {
        screen_print(stream, "%s", notices.items[i]);
    }
}

const char *compare_side_in_words(struct arena *arena, const struct pairing *pairing, int side)
{
    const struct saved_runs *runs = &pairing->sides[side];
    return text_format(arena, "%s: %s (%zu run%s)", side == OLD ? "Old" : "New",
                       runs->count ? names_full(arena, runs->items) : "this device is missing",
                       runs->count, runs->count == 1 ? "" : "s");
}

static void print_sides(struct arena *arena, const struct pairing *pairing, FILE *stream)
{
    for (int side = OLD; side <= NEW; side++) {
        screen_print(stream, "%s", compare_side_in_words(arena, pairing, side));
    }
    if (pairing->took_turns) {
        screen_print(stream, "The sides took turns, so each run is set against its rival.");
    }
    compare_print_notices(arena, pairing, stream);
    if (pairing_fewest_runs(pairing) == 0) {
        return;
    }
    struct pairing_differences differences = pairing_differences(arena, pairing);
    screen_print(stream, "\nThe set-up %s", differences.count ? "differs in:" : "is the same.");
    for (size_t i = 0; i < differences.count; i++) {
        const char *const *values = differences.items[i].values;
        screen_print(stream, "  %s: %s -> %s", differences.items[i].key,
                     *values[OLD] ? values[OLD] : "(none)", *values[NEW] ? values[NEW] : "(none)");
    }
}

const char *compare_change_in_words(struct arena *arena, struct estimate percent)
{
    const char *text = isfinite(percent.value) ? text_format(arena, "%+.1f%%", percent.value) : "";
    return isfinite(percent.low + percent.high)
               ? text_format(arena, "%s (%+.1f to %+.1f)", text, percent.low, percent.high)
               : text;
}

const char *compare_row_title(struct arena *arena, const char *probe, const char *name,
                              const struct curve_point *point)
{
    return text_join(arena, probe, ".", point ? point_title(arena, point) : name);
}

void compare_print_rows(struct arena *arena, const struct verdict_rows *rows, enum table_form form,
                        FILE *stream)
{
    static const struct table_column columns[] = {TABLE_LEFT(2, 12),
                                                  {1, .most_width = MAX_TITLE_WIDTH},
                                                  TABLE_RIGHT(2, 13),
                                                  TABLE_RIGHT(2, 13),
                                                  {.gap = 2}};
    struct table table = {arena, .has_heading = true, .columns = columns,
                          .column_count = COUNT_OF(columns), .ends_in_remarks = true};
    TABLE_ADD(&table, "Verdict", form == TABLE_TEXT ? "" : "Finding or point", "Old", "New",
              "Change (95% interval)");
    for (const struct verdict_row *row = rows->items; row < rows->items + rows->count; row++) {
        TABLE_ADD(&table, verdict_name(row->verdict),
                  compare_row_title(arena, row->probe, row->name, row->point));
        for (int side = OLD; side <= NEW; side++) {
            table_add_cell(
                &table, finding_in_words(arena, row->sides[side].name ? &row->sides[side] : NULL));
        }
        table_add_cell(&table, text_join(arena, compare_change_in_words(arena, row->percent), ": ",
                                         row->note));
    }
    table_print(&table, form, stream);
}

/* "7 worse, 8 unclear". */
static const char *tally_of(struct arena *arena, const struct verdict_rows *rows,
                            const char *if_none)
{
    const char *tally = "";
    for (enum verdict verdict = VERDICT_BROKEN; verdict <= VERDICT_MISSING; verdict++) {
        size_t count = 0;
        for (size_t i = 0; i < rows->count; i++) {
            count += rows->items[i].verdict == verdict;
        }
        tally = count ? text_join(arena, tally, ", ",
                                  text_format(arena, "%zu %s", count, verdict_name(verdict)))
                      : tally;
    }
    return *tally ? tally : if_none;
}

const char *compare_totals(struct arena *arena, const struct gate *gate,
                           const struct device_comparison *comparison)
{
    struct verdict_rows points = rows_that_count(arena, &comparison->points);
    const char *text =
        text_format(arena, "In all: %s.", tally_of(arena, &comparison->findings, "no findings"));
    if (gate->counts_points || points.count > 0) {
        text = text_format(arena, "%s Of the points: %s.", text, tally_of(arena, &points, "none"));
    }
    return isnan(gate->scope.threshold_percent)
               ? text
               : text_format(arena, "%s Only changes of more than %g%% count.", text,
                             gate->scope.threshold_percent);
}

const char *compare_coverage(struct arena *arena, const struct gate *gate)
{
    const char *count =
        gate->not_compared
            ? text_format(arena,
                          "Of the results that count, %zu could be compared and %zu could not.",
                          gate->compared, gate->not_compared)
            : "";
    return gate->gap.reason
               ? text_join(arena, count, " ",
                           text_format(arena, "The comparison is incomplete, since %s.",
                                       gate->gap.reason))
               : count;
}

struct verdict_rows compare_moved_without_counting(struct arena *arena,
                                                   const struct verdict_rows *points)
{
    struct verdict_rows moved = {0};
    for (size_t i = 0; i < points->count; i++) {
        if (!points->items[i].counts && verdict_has_moved(points->items[i].verdict)) {
            *ARENA_APPEND(arena, &moved) = points->items[i];
        }
    }
    return moved;
}

/* Of the points that don't count, only those that moved most are listed. */
static void print_points(struct arena *arena, const struct verdict_rows *points, FILE *stream)
{
    struct verdict_rows counted = rows_that_count(arena, points);
    struct verdict_rows moved = compare_moved_without_counting(arena, points);
    if (counted.count > 0) {
        screen_print(stream, "\nCurve points:");
        compare_print_rows(arena, &counted, TABLE_TEXT, stream);
    }
    if (moved.count > 0) {
        struct verdict_rows listed = {
            moved.items, moved.count < MAX_POINTS_LISTED ? moved.count : MAX_POINTS_LISTED};
        screen_print(stream, "\n%s points that moved (%zu of the %zu are listed):",
                     counted.count ? "Other curve" : "Curve", listed.count, moved.count);
        compare_print_rows(arena, &listed, TABLE_TEXT, stream);
        screen_print(
            stream,
            "  These don't count as regressions. With --points they do, and all are listed.");
    } else if (counted.count == 0) {
        screen_print(stream, "\nNo point of any curve has clearly moved.");
    }
}

static void print_commands(struct arena *arena, const struct device_comparison *comparison,
                           FILE *stream)
{
    const struct pairing *pairing = comparison->pairing;
    const char *moved = rerun_what_moved(arena, comparison);
    const char *unclear = rerun_what_is_unclear(arena, comparison);
    bool is_experiment = false;
    for (int side = OLD; side <= NEW && pairing_fewest_runs(pairing) > 0; side++) {
        is_experiment |=
            *properties_experiment(arena, &pairing->sides[side].items->properties) != 0;
    }
    const char *each = pairing->took_turns ? "the same --old and --new"
                       : is_experiment     ? "each side's driver, --build-options and --kernels"
                                           : "each driver";
    if (*moved) {
        screen_print(stream, "To measure again only what moved, run this with %s:", each);
        fprintf(stream, "  %s\n", moved);
    }
    if (!*unclear) {
        return;
    }
    if (pairing->took_turns) {
        screen_print(stream, "To give what is unclear more time, run this with %s:", each);
    } else {
        screen_print(
            stream, "%s\nTo settle what is unclear, run this with %s, and compare the two folders:",
            pairing_fewest_runs(pairing) < 2
                ? "With only one run on a side, only very large changes can be told from noise."
                : "The runs of each side vary too much to judge everything.",
            each);
    }
    fprintf(stream, "  %s\n", unclear);
}

void compare_print(struct arena *arena, const struct gate *gate, FILE *stream)
{
    for (const struct device_comparison *one = gate->items; one < gate->items + gate->count;
         one++) {
        fputs(one == gate->items ? "" : "\n", stream);
        print_sides(arena, one->pairing, stream);
        if (one->findings.count > 0) {
            screen_print(stream, "\nFindings:");
            compare_print_rows(arena, &one->findings, TABLE_TEXT, stream);
        }
        print_points(arena, &one->points, stream);
        screen_print(stream, "\n%s", compare_totals(arena, gate, one));
        print_commands(arena, one, stream);
    }
    const char *coverage = compare_coverage(arena, gate);
    if (*coverage) {
        screen_print(stream, "\n%s", coverage);
    }
}
