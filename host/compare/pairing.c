#include "compare/pairing.h"

#include "results/card.h"
#include "results/power_source.h"
#include "runs/identity.h"

#include <string.h>

/* Drivers list about a hundred. */
#define MAX_EXTENSIONS 1000

const char *pairing_values(struct arena *arena, const struct saved_runs *runs, const char *key)
{
    struct text_list values = {0};
    const char *joined = "";
    for (size_t i = 0; i < runs->count; i++) {
        const char *value = properties_get(&runs->items[i].properties, key);
        if (!text_list_has(&values, value)) {
            *ARENA_APPEND(arena, &values) = value;
        }
    }
    text_list_sort(&values);
    for (size_t i = 0; i < values.count; i++) {
        joined = text_join(arena, joined, " | ", values.items[i]);
    }
    return joined;
}

bool pairing_revisions_differ(struct arena *arena, const struct pairing *pairing, const char *probe)
{
    const char *key = text_format(arena, "revision.%s", probe);
    const char *old = pairing_values(arena, &pairing->sides[OLD], key);
    const char *new = pairing_values(arena, &pairing->sides[NEW], key);
    return strchr(old, '|') || strchr(new, '|') || (*old && *new && !text_is(old, new));
}

size_t pairing_fewest_runs(const struct pairing *pairing)
{
    return pairing->sides[pairing->sides[OLD].count > pairing->sides[NEW].count].count;
}

size_t pairing_runs_on_battery(const struct pairing *pairing, int side)
{
    size_t count = 0;
    for (size_t r = 0; r < pairing->sides[side].count; r++) {
        count += power_source_is_battery(&pairing->sides[side].items[r].properties);
    }
    return count;
}

bool pairing_power_differs(const struct pairing *pairing)
{
    size_t on_battery =
        pairing_runs_on_battery(pairing, OLD) + pairing_runs_on_battery(pairing, NEW);
    return !pairing->took_turns && pairing_fewest_runs(pairing) > 0 && on_battery > 0 &&
           on_battery < pairing->sides[OLD].count + pairing->sides[NEW].count;
}

struct saved_runs pairing_runs(struct arena *arena, const struct pairing *pairing)
{
    struct saved_runs both = {0};
    for (int side = OLD; side <= NEW; side++) {
        for (size_t r = 0; r < pairing->sides[side].count; r++) {
            *ARENA_APPEND(arena, &both) = pairing->sides[side].items[r];
        }
    }
    return both;
}

/* The words of a list that another lacks. */
static const char *words_only_in(struct arena *arena, const char *list, const char *other)
{
    const char *only = "";
    struct text_list words = text_words(arena, list);
    for (size_t i = 0; i < words.count && i < MAX_EXTENSIONS; i++) {
        only = text_has_word(other, words.items[i]) ? only
                                                    : text_join(arena, only, " ", words.items[i]);
    }
    return only;
}

static void add_if_different(struct arena *arena, const struct pairing *pairing, const char *key,
                             struct pairing_differences *differences)
{
    const char *old = pairing_values(arena, &pairing->sides[OLD], key);
    const char *new = pairing_values(arena, &pairing->sides[NEW], key);
    struct pairing_difference difference = {key, {old, new}};
    if (text_is(key, "extensions")) {
        difference = (struct pairing_difference){
            "extensions that only one side has",
            {words_only_in(arena, old, new), words_only_in(arena, new, old)}};
    }
    /* A probe that one side didn't run shows in the findings, and older runs have no address. Only
     * a run that draws names the OpenGL driver. */
    bool one_sided = (identity_part_of(key) == IDENTITY_REVISIONS ||
                      text_is(key, PROPERTY_DEVICE_ADDRESS) || text_starts_with(key, "opengl.")) &&
                     (!*old || !*new);
    /* A run that doesn't say what it ran on is taken to have been on the mains. */
    bool is_same_power = text_is(key, PROPERTY_POWER_SOURCE) && !pairing_power_differs(pairing);
    if (!text_is(difference.values[OLD], difference.values[NEW]) && !one_sided && !is_same_power) {
        *ARENA_APPEND(arena, differences) = difference;
    }
}

struct pairing_differences pairing_differences(struct arena *arena, const struct pairing *pairing)
{
    struct pairing_differences differences = {0};
    struct text_list keys = {0};
    for (int side = OLD; side <= NEW && pairing_fewest_runs(pairing) > 0; side++) {
        for (size_t r = 0; r < pairing->sides[side].count; r++) {
            const struct properties *properties = &pairing->sides[side].items[r].properties;
            for (size_t i = 0; i < properties->count; i++) {
                const char *key = text_lower(arena, properties->items[i].key);
                if (!text_list_has(&keys, key) &&
                    !(identity_part_of(key) & (IDENTITY_START | IDENTITY_OUTCOME))) {
                    *ARENA_APPEND(arena, &keys) = key;
                    add_if_different(arena, pairing,
                                     text_starts_with(key, "env.") ? properties->items[i].key : key,
                                     &differences);
                }
            }
        }
    }
    return differences;
}
