#include "report/comparison.h"

#include <math.h>

#define MAX_POINTS_LISTED 30
#define RUNS_TO_SETTLE 5

void comparison_print_device_notice(struct arena *arena, const struct pairing *pairing,
                                    FILE *stream)
{
    static const char *const keys[] = {"device_name", "board_name"};
    bool both = pairing->sides[OLD].count > 0 && pairing->sides[NEW].count > 0;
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
    if (pairing->sides[OLD].count == 0 || pairing->sides[NEW].count == 0) {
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

static const char *change_in_words(struct arena *arena, struct estimate percent)
{
    const char *text = isfinite(percent.value) ? text_format(arena, "%+.1f%%", percent.value) : "";
    return isfinite(percent.low + percent.high)
               ? text_format(arena, "%s (%+.1f to %+.1f)", text, percent.low, percent.high)
               : text;
}

static void print_rows(struct arena *arena, const struct compared *rows, size_t count, FILE *stream)
{
    fprintf(stream, "  %-12s %-34s %16s %16s  %s\n", "Verdict", "", "Old", "New",
            "Change (95% interval)");
    for (const struct compared *row = rows; row < rows + count; row++) {
        const char *sides[2];
        for (int side = OLD; side <= NEW; side++) {
            sides[side] = finding_in_words(arena, row->sides[side].name ? &row->sides[side] : NULL);
        }
        const char *rest = text_join(arena, change_in_words(arena, row->percent), ": ", row->note);
        fprintf(stream, "  %-12s %-34s %16s %16s%s%s\n", verdict_name(row->verdict),
                text_join(arena, row->probe, ".", row->name), sides[OLD], sides[NEW],
                *rest ? "  " : "", rest);
    }
}

static void print_tally(struct arena *arena, const struct compared_list *findings, FILE *stream)
{
    const char *tally = "";
    for (enum verdict verdict = VERDICT_BROKEN; verdict <= VERDICT_MISSING; verdict++) {
        size_t count = 0;
        for (size_t i = 0; i < findings->count; i++) {
            count += findings->items[i].verdict == verdict;
        }
        tally = count ? text_join(arena, tally, ", ",
                                  text_format(arena, "%zu %s", count, verdict_name(verdict)))
                      : tally;
    }
    fprintf(stream, "\nIn all: %s.\n", *tally ? tally : "no findings");
}

/* The command holds only our own words: nothing from a file reaches it. */
static void print_way_to_settle(struct arena *arena, const struct pairing *pairing,
                                const struct compared_list *findings, FILE *stream)
{
    const char *command = "";
    for (size_t p = 0; p < probe_count; p++) {
        bool wanted = false;
        for (size_t i = 0; i < findings->count; i++) {
            wanted |= findings->items[i].more_runs_would_tell &&
                      text_is(findings->items[i].probe, probes[p]->id);
        }
        command = wanted ? text_join(arena, command, " ", probes[p]->id) : command;
    }
    if (!*command) {
        return;
    }
    size_t fewest = pairing->sides[pairing->sides[OLD].count > pairing->sides[NEW].count].count;
    const char *effort = pairing_values(arena, &pairing->sides[NEW], "effort");
    fprintf(
        stream,
        "%s To settle what is unclear, run this with each driver, and compare the two folders:\n"
        "  waveprobe run %s%s --repeat %zu -o FOLDER\n",
        fewest < 2 ? "With only one run on a side, only very large changes can be told from noise."
                   : "The runs of each side vary too much to judge every finding.",
        command,
        text_is(effort, "quick")      ? " --quick"
        : text_is(effort, "thorough") ? " --thorough"
                                      : "",
        fewest < RUNS_TO_SETTLE ? RUNS_TO_SETTLE : 2 * fewest);
}

void comparison_print(struct arena *arena, const struct pairing *pairing,
                      const struct compared_list *findings, FILE *stream)
{
    print_sides(arena, pairing, stream);
    fputs("\nFindings:\n", stream);
    print_rows(arena, findings->items, findings->count, stream);
    struct compared_list points = compare_points(arena, pairing);
    size_t listed = points.count < MAX_POINTS_LISTED ? points.count : MAX_POINTS_LISTED;
    if (points.count == 0) {
        fputs("\nNo point of any curve has clearly moved.\n", stream);
    } else {
        fprintf(stream, "\nCurve points that moved (%zu of the %zu are listed):\n", listed,
                points.count);
        print_rows(arena, points.items, listed, stream);
    }
    print_tally(arena, findings, stream);
    print_way_to_settle(arena, pairing, findings, stream);
}
