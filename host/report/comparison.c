#include "report/comparison.h"

#include "report/rerun.h"
#include "results/point_name.h"

#include <math.h>

#define MAX_POINTS_LISTED 30

/* A longer title pushes its own row along, and not the others. */
#define MAX_TITLE_WIDTH 56

void comparison_print_device_notice(struct arena *arena, const struct pairing *pairing,
                                    FILE *stream)
{
    static const char *const keys[] = {"device_name", "board_name"};
    bool both = pairing_fewest_runs(pairing) > 0;
    for (size_t i = 0; both && i < COUNT_OF(keys); i++) {
        const char *old = pairing_values(arena, &pairing->sides[OLD], keys[i]);
        const char *new = pairing_values(arena, &pairing->sides[NEW], keys[i]);
        if (!text_is(old, new)) {
            fprintf(stream,
                    "The devices are different, by the names that their drivers give: \"%s\" and "
                    "\"%s\".\n",
                    old, new);
            return;
        }
    }
}

static void print_sides(struct arena *arena, const struct pairing *pairing, FILE *stream)
{
    for (int side = OLD; side <= NEW; side++) {
        const struct saved_runs *runs = &pairing->sides[side];
        fprintf(stream, "%s: %s (%zu run%s)\n", side == OLD ? "Old" : "New",
                runs->count ? saved_run_name(arena, runs->items) : "this device is missing",
                runs->count, runs->count == 1 ? "" : "s");
    }
    comparison_print_device_notice(arena, pairing, stream);
    if (pairing_fewest_runs(pairing) == 0) {
        return;
    }
    struct pairing_differences differences = pairing_differences(arena, pairing);
    fputs(differences.count ? "\nThe set-up differs in:\n" : "\nThe set-up is the same.\n", stream);
    for (size_t i = 0; i < differences.count; i++) {
        const char *const *values = differences.items[i].values;
        fprintf(stream, "  %s: %s -> %s\n", differences.items[i].key,
                *values[OLD] ? values[OLD] : "(none)", *values[NEW] ? values[NEW] : "(none)");
    }
}

const char *comparison_change_in_words(struct arena *arena, struct estimate percent)
{
    const char *text = isfinite(percent.value) ? text_format(arena, "%+.1f%%", percent.value) : "";
    return isfinite(percent.low + percent.high)
               ? text_format(arena, "%s (%+.1f to %+.1f)", text, percent.low, percent.high)
               : text;
}

const char *comparison_title(struct arena *arena, const char *probe, const char *name,
                             const struct curve_point *point)
{
    return text_join(arena, probe, ".", point ? point_title(arena, point, point->note) : name);
}

static void print_rows(struct arena *arena, const struct compared *rows, size_t count, FILE *stream)
{
    const char **titles = arena_alloc(arena, count + 1, sizeof(*titles));
    int width = 0;
    for (size_t i = 0; i < count; i++) {
        titles[i] = comparison_title(arena, rows[i].probe, rows[i].name, rows[i].point);
        width = (int)fmax(width, fmin((double)text_width(titles[i]), MAX_TITLE_WIDTH));
    }
    fprintf(stream, "  %-12s %-*s %14s %14s  %s\n", "Verdict", width, "", "Old", "New",
            "Change (95% interval)");
    for (const struct compared *row = rows; row < rows + count; row++) {
        const char *sides[2];
        for (int side = OLD; side <= NEW; side++) {
            sides[side] = finding_in_words(arena, row->sides[side].name ? &row->sides[side] : NULL);
        }
        const char *rest =
            text_join(arena, comparison_change_in_words(arena, row->percent), ": ", row->note);
        fprintf(stream, "  %-12s %-*s %14s %14s%s%s\n", verdict_name(row->verdict), width,
                titles[row - rows], sides[OLD], sides[NEW], *rest ? "  " : "", rest);
    }
}

/* "7 worse, 8 unclear". */
static const char *tally_of(struct arena *arena, const struct compared_list *rows,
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

/* Where points don't count, only those that moved most are listed. */
static void print_points(struct arena *arena, const struct compared_list *points, bool count_too,
                         FILE *stream)
{
    size_t moved = 0;
    while (moved < points->count && verdict_has_moved(points->items[moved].verdict)) {
        moved++;
    }
    size_t listed = moved < MAX_POINTS_LISTED ? moved : MAX_POINTS_LISTED;
    if (count_too && points->count > 0) {
        fputs("\nCurve points:\n", stream);
        print_rows(arena, points->items, points->count, stream);
    } else if (moved == 0) {
        fputs("\nNo point of any curve has clearly moved.\n", stream);
    } else {
        fprintf(stream, "\nCurve points that moved (%zu of the %zu are listed):\n", listed, moved);
        print_rows(arena, points->items, listed, stream);
        fputs("  These don't count as regressions. With --points they do, and all are listed.\n",
              stream);
    }
}

static void print_commands(struct arena *arena, const struct comparison *comparison,
                           bool counts_points, FILE *stream)
{
    const struct pairing *pairing = comparison->pairing;
    const char *moved = rerun_what_moved(arena, comparison);
    const char *unclear = rerun_what_is_unclear(arena, comparison, counts_points);
    bool is_experiment = false;
    for (int side = OLD; side <= NEW && pairing_fewest_runs(pairing) > 0; side++) {
        is_experiment |=
            *properties_experiment(arena, &pairing->sides[side].items->properties) != 0;
    }
    const char *each =
        is_experiment ? "each side's driver, --build-options and --kernels" : "each driver";
    if (*moved) {
        fprintf(stream, "To measure again only what moved, run this with %s:\n  %s\n", each, moved);
    }
    if (*unclear) {
        fprintf(stream,
                "%s\nTo settle what is unclear, run this with %s, and compare the two folders:\n"
                "  %s\n",
                pairing_fewest_runs(pairing) < 2
                    ? "With only one run on a side, only very large changes can be told from noise."
                    : "The runs of each side vary too much to judge everything.",
                each, unclear);
    }
}

void comparison_print(struct arena *arena, const struct gate *gate, FILE *stream)
{
    for (const struct comparison *one = gate->items; one < gate->items + gate->count; one++) {
        fputs(one == gate->items ? "" : "\n", stream);
        print_sides(arena, one->pairing, stream);
        if (one->findings.count > 0) {
            fputs("\nFindings:\n", stream);
            print_rows(arena, one->findings.items, one->findings.count, stream);
        }
        print_points(arena, &one->points, gate->counts_points, stream);
        fprintf(stream, "\nIn all: %s.", tally_of(arena, &one->findings, "no findings"));
        if (gate->counts_points) {
            fprintf(stream, " Of the points: %s.", tally_of(arena, &one->points, "none"));
        }
        if (!isnan(gate->scope.threshold_percent)) {
            fprintf(stream, " Only changes of more than %g%% count.",
                    gate->scope.threshold_percent);
        }
        fputc('\n', stream);
        print_commands(arena, one, gate->counts_points, stream);
    }
}
