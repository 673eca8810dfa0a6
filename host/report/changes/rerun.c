#include "changes/rerun.h"

#include "compare/asked.h"
#include "probe/point_choice.h"
#include "probe/series.h"
#include "results/card.h"
#include "runs/identity.h"
#include "runs/names.h"

#include <math.h>
#include <string.h>

#define RUNS_TO_SETTLE 5
#define SECONDS_TO_SETTLE 600

/* With more, the whole probe takes little longer, and makes a shorter command. */
#define MAX_POINTS_OF_A_PROBE 12

/* Between double quotes, these mean nothing to a POSIX shell, to cmd or to PowerShell. */
#define PLAIN_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 ()+,-./:_"

typedef bool row_test(const struct verdict_row *row);

static enum effort effort_of(struct arena *arena, const struct pairing *pairing)
{
    return asked_effort(pairing_values(arena, &pairing->sides[NEW], "effort"));
}

/* Only a probe that searches has points that may depend on its others. */
static bool stands_alone(struct arena *arena, const struct pairing *pairing,
                         const struct probe *probe, const struct curve_point *point)
{
    if (probe->refine || probe->is_time_series) {
        return point_choice_check(&(struct chosen_point){probe, point->series, point->x},
                                  &pairing->sides[NEW].items[0].properties,
                                  effort_of(arena, pairing), &(struct error){0});
    }
    struct text_list series = probe_series(arena, probe);
    return text_list_has(&series, point->series) && isfinite(point->x);
}

/* Whether the finding rests on any of those series, whose points then show where it moved. */
static bool rests_on(const struct verdict_row *finding, const char *series)
{
    const struct finding_kind *kind = probe_finding_kind(&finding->sides[OLD]);
    struct arena arena = {0};
    struct text_list own = text_words(&arena, kind ? kind->series : series);
    bool rests = false;
    for (size_t i = 0; i < own.count; i++) {
        rests |= text_has_word(series, own.items[i]);
    }
    arena_free(&arena);
    return rests;
}

/* The options that choose the probe's points, or its id where it must run whole. */
static const char *words_for(struct arena *arena, const struct device_comparison *comparison,
                             const struct probe *probe, row_test *is_wanted)
{
    const char *options = "";
    const char *series = "";
    size_t count = 0;
    for (size_t i = 0; i < comparison->points.count; i++) {
        const struct verdict_row *row = &comparison->points.items[i];
        if (!text_is(row->probe, probe->id) || !is_wanted(row)) {
            continue;
        }
        if (++count > MAX_POINTS_OF_A_PROBE ||
            !stands_alone(arena, comparison->pairing, probe, row->point)) {
            return text_format(arena, " %s", probe->id);
        }
        options = text_format(arena, "%s --point %s.%s", options, probe->id, row->name);
        series = text_join(arena, series, " ", row->point->series);
    }
    for (size_t i = 0; i < comparison->findings.count; i++) {
        const struct verdict_row *row = &comparison->findings.items[i];
        if (text_is(row->probe, probe->id) && is_wanted(row) &&
            (row->more_runs_would_tell || !rests_on(row, series))) {
            return text_format(arena, " %s", probe->id);
        }
    }
    return options;
}

static const char *longest_plain_part(struct arena *arena, const char *text)
{
    const char *longest = "";
    while (*text) {
        size_t length = strspn(text, PLAIN_CHARACTERS);
        longest = length > strlen(longest) ? text_one_line(arena, text, length) : longest;
        text += length + strcspn(text + length, PLAIN_CHARACTERS);
    }
    return longest;
}

const char *rerun_argument(struct arena *arena, const char *text, const char *placeholder)
{
    size_t length = strlen(text);
    if (length == 0 || *text == '-' || text[length - 1] == '\\' || strstr(text, "\\\\") ||
        text[strspn(text, PLAIN_CHARACTERS "\\")]) {
        return placeholder;
    }
    return strpbrk(text, " (),\\") ? text_format(arena, "\"%s\"", text) : text;
}

/* A name would match all of the like cards. */
static const char *like_card_option(struct arena *arena, const struct properties *old,
                                    const struct properties *new)
{
    static const char *const keys[] = {PROPERTY_DEVICE_ADDRESS, PROPERTY_DEVICE_INDEX};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *value = properties_get(new, keys[i]);
        if (*value && !value[strspn(value, "0123456789abcdef:.")] &&
            text_is(value, properties_get(old, keys[i]))) {
            return text_format(arena, " -d %s", value);
        }
    }
    return " -d DEVICE";
}

/* -d takes any part of a name, and one command must serve both drivers. Where their names have no
 * such part in common, the user has to fill it in. */
static const char *device_option(struct arena *arena, const struct pairing *pairing)
{
    const struct properties *old = &pairing->sides[OLD].items->properties;
    const struct properties *new = &pairing->sides[NEW].items->properties;
    if (!*properties_device_title(new)) {
        return "";
    }
    if (card_is_one_of_several(new)) {
        return like_card_option(arena, old, new);
    }
    const char *names[] = {identity_device_name(arena, new), names_short_card(arena, new)};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *part = longest_plain_part(arena, names[i]);
        bool is_a_name = part[strspn(part, "0123456789")] && !text_is_any_case(part, "all");
        if (is_a_name && text_contains_any_case(properties_device_title(old), part) &&
            text_contains_any_case(properties_device_title(new), part)) {
            return text_format(arena, " -d \"%s\"", part);
        }
    }
    return pairing->took_turns ? "" : " -d DEVICE";
}

static const char *command_for(struct arena *arena, const struct device_comparison *comparison,
                               row_test *is_wanted, const char *length)
{
    const char *whole = "";
    const char *points = "";
    for (size_t p = 0; p < probe_count; p++) {
        const char *words = words_for(arena, comparison, probes[p], is_wanted);
        const char **part = text_starts_with(words, " --") ? &points : &whole;
        *part = text_join(arena, *part, "", words);
    }
    if (!*whole && !*points) {
        return "";
    }
    enum effort effort = effort_of(arena, comparison->pairing);
    const char *wave = pairing_values(arena, &comparison->pairing->sides[NEW], "wave_mode");
    return text_format(
        arena, "waveprobe %s%s%s%s%s%s%s -o FOLDER",
        comparison->pairing->took_turns ? "versus" : "run", whole, points,
        effort == EFFORT_DEFAULT ? "" : text_format(arena, " --%s", effort_name(effort)),
        text_is(wave, "32") || text_is(wave, "64") ? text_format(arena, " --wave %s", wave) : "",
        length, device_option(arena, comparison->pairing));
}

static bool has_moved(const struct verdict_row *row)
{
    return verdict_has_moved(row->verdict);
}

static bool needs_more_runs(const struct verdict_row *row)
{
    return row->more_runs_would_tell;
}

const char *rerun_what_moved(struct arena *arena, const struct device_comparison *comparison)
{
    return command_for(
        arena, comparison, has_moved,
        comparison->pairing->took_turns ? "" : text_format(arena, " --repeat %d", RUNS_TO_SETTLE));
}

const char *rerun_what_is_unclear(struct arena *arena, const struct device_comparison *comparison)
{
    size_t fewest = pairing_fewest_runs(comparison->pairing);
    struct device_comparison counted = *comparison;
    counted.points = rows_that_count(arena, &comparison->points);
    return command_for(arena, &counted, needs_more_runs,
                       comparison->pairing->took_turns
                           ? text_format(arena, " --time-limit %d", SECONDS_TO_SETTLE)
                           : text_format(arena, " --repeat %zu",
                                         fewest < RUNS_TO_SETTLE ? RUNS_TO_SETTLE : 2 * fewest));
}
