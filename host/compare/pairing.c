#include "compare/pairing.h"

#include "results/power_source.h"
#include "runs/copies.h"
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

static bool differ(const struct saved_run *a, const struct saved_run *b, unsigned parts)
{
    return identity_difference(&a->properties, &b->properties, parts) != NULL;
}

static const struct saved_run *first_run(const struct pairing *pairing)
{
    return pairing->sides[pairing->sides[OLD].count ? OLD : NEW].items;
}

/* Runs that chose different points still measure each of them alike. */
static const char *setting_that_differs(const struct saved_run *a, const struct saved_run *b)
{
    struct arena arena = {0};
    struct properties settings[2] = {0};
    const struct properties *all[] = {&a->properties, &b->properties};
    for (size_t r = 0; r < COUNT_OF(all); r++) {
        for (size_t i = 0; i < all[r]->count; i++) {
            if (!text_is_any_case(all[r]->items[i].key, PROPERTY_POINTS)) {
                *ARENA_APPEND(&arena, &settings[r]) = all[r]->items[i];
            }
        }
    }
    const char *key = identity_difference(&settings[0], &settings[1], IDENTITY_SETTINGS);
    arena_free(&arena);
    return key;
}

static bool check_repeats(const struct saved_run *first, const struct saved_run *run,
                          struct error *error)
{
    if (differ(first, run, IDENTITY_VERSION)) {
        error_set(error, EXIT_BAD_INPUT, "%s and %s are on one side, but have different drivers",
                  first->folder, run->folder);
        return error_hint(error, "name one driver's folder as OLD, and the other's as NEW");
    }
    if (differ(first, run, IDENTITY_EXPERIMENT)) {
        error_set(error, EXIT_BAD_INPUT,
                  "%s and %s are on one side, but have different build options or kernels",
                  first->folder, run->folder);
        return error_hint(error, "name one experiment's folder as OLD, and the other's as NEW");
    }
    const char *key = setting_that_differs(first, run);
    if (key) {
        error_set(error, EXIT_BAD_INPUT,
                  "%s and %s are on one side, but differ in %s: \"%s\" and \"%s\"", first->folder,
                  run->folder, key, properties_get(&first->properties, key),
                  properties_get(&run->properties, key));
        return error_hint(error, "keep the runs of each label and setting in a folder of their "
                                 "own, and compare two of those");
    }
    return true;
}

static bool add_run(struct arena *arena, struct pairings *pairings, int side,
                    const struct saved_run *run, struct error *error)
{
    struct pairing *pairing = NULL;
    for (size_t i = 0; i < pairings->count; i++) {
        if (!differ(first_run(&pairings->items[i]), run, IDENTITY_REPORTED_DEVICE)) {
            pairing = &pairings->items[i];
        }
    }
    if (!pairing) {
        pairing = ARENA_APPEND(arena, pairings);
        *pairing = (struct pairing){0};
    }
    struct saved_runs *runs = &pairing->sides[side];
    if (runs->count > 0 && !check_repeats(runs->items, run, error)) {
        return false;
    }
    *ARENA_APPEND(arena, runs) = *run;
    return true;
}

/* Runs may be compared with themselves, as with their own report. But among other runs, one that is
 * on both sides would pull the sides together. */
static bool check_shared_runs(struct pairing *pairing, struct error *error)
{
    const struct saved_runs *sides = pairing->sides;
    const struct saved_run *pair[2] = {NULL, NULL};
    size_t shared = 0;
    for (size_t r = 0; r < sides[NEW].count; r++) {
        const struct saved_run *twin = copies_find_measured(&sides[OLD], &sides[NEW].items[r]);
        if (twin && shared++ == 0) {
            pair[OLD] = twin;
            pair[NEW] = &sides[NEW].items[r];
        }
    }
    pairing->is_of_same_runs = shared == sides[OLD].count && shared == sides[NEW].count;
    if (!pair[OLD] || pairing->is_of_same_runs) {
        return true;
    }
    error_set(error, EXIT_BAD_INPUT, "one run is on both sides, as %s and as %s", pair[OLD]->folder,
              pair[NEW]->folder);
    return error_hint(error, "keep each run on one side only");
}

static bool are_rivals(const struct saved_run *a, const struct saved_run *b)
{
    const char *pair = properties_get(&a->properties, PROPERTY_VERSUS_PAIR);
    return *pair && text_is(pair, properties_get(&b->properties, PROPERTY_VERSUS_PAIR)) &&
           !text_is(properties_get(&a->properties, PROPERTY_VERSUS_SIDE),
                    properties_get(&b->properties, PROPERTY_VERSUS_SIDE));
}

/* Puts each new run at the index of its rival. Unless every run has one, they are all judged as
 * runs that were made apart, which is the more wary way. */
static bool line_up_rivals(struct saved_runs *sides)
{
    bool all_have_one = sides[OLD].count == sides[NEW].count;
    for (size_t r = 0; all_have_one && r < sides[OLD].count; r++) {
        size_t found = r;
        while (found < sides[NEW].count &&
               !are_rivals(&sides[OLD].items[r], &sides[NEW].items[found])) {
            found++;
        }
        all_have_one = found < sides[NEW].count;
        if (all_have_one) {
            struct saved_run rival = sides[NEW].items[found];
            sides[NEW].items[found] = sides[NEW].items[r];
            sides[NEW].items[r] = rival;
        }
    }
    return all_have_one;
}

/* Among the pairings that have only that side, the one of this device. The count of pairings where
 * there is none, or more than one. */
static size_t only_one_of(const struct pairings *pairings, const char *const *devices, int side,
                          const char *device)
{
    size_t found = 0;
    size_t place = 0;
    for (size_t i = 0; i < pairings->count; i++) {
        if (pairings->items[i].sides[!side].count == 0 && text_is(devices[i], device)) {
            found++;
            place = i;
        }
    }
    return found == 1 ? place : pairings->count;
}

/* A newer driver may give a device another name, so that each side's runs of it stand alone. */
static void join_renamed(struct arena *arena, struct pairings *pairings)
{
    const char **devices = arena_alloc(arena, pairings->count + 1, sizeof(*devices));
    for (size_t i = 0; i < pairings->count; i++) {
        devices[i] = identity_device(arena, &first_run(&pairings->items[i])->properties);
    }
    struct pairings joined = {0};
    for (size_t i = 0; i < pairings->count; i++) {
        size_t old = only_one_of(pairings, devices, OLD, devices[i]);
        size_t new = only_one_of(pairings, devices, NEW, devices[i]);
        if (i != new || old == pairings->count) {
            struct pairing pairing = pairings->items[i];
            if (i == old && new < pairings->count) {
                pairing.sides[NEW] = pairings->items[new].sides[NEW];
            }
            *ARENA_APPEND(arena, &joined) = pairing;
        }
    }
    *pairings = joined;
}

bool pairings_make(struct arena *arena, const struct saved_runs *sides, struct pairings *pairings,
                   struct error *error)
{
    *pairings = (struct pairings){0};
    for (int side = OLD; side <= NEW; side++) {
        for (size_t i = 0; i < sides[side].count; i++) {
            if (!add_run(arena, pairings, side, &sides[side].items[i], error)) {
                return false;
            }
        }
    }
    join_renamed(arena, pairings);
    bool any_pair = false;
    for (size_t i = 0; i < pairings->count; i++) {
        any_pair |=
            pairings->items[i].sides[OLD].count > 0 && pairings->items[i].sides[NEW].count > 0;
    }
    if (!any_pair && pairings->count == 2) {
        pairings->items[0].sides[NEW] = pairings->items[--pairings->count].sides[NEW];
    } else if (!any_pair) {
        error_set(error, EXIT_BAD_INPUT, "the sides hold %zu devices, and have none in common",
                  pairings->count);
        return error_hint(error, "name one device's folder on each side");
    }
    for (size_t i = 0; i < pairings->count; i++) {
        pairings->items[i].took_turns = line_up_rivals(pairings->items[i].sides);
        if (!check_shared_runs(&pairings->items[i], error)) {
            return false;
        }
    }
    return true;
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
    /* A probe that one side didn't run shows in the findings. */
    bool one_sided = identity_part_of(key) == IDENTITY_REVISIONS && (!*old || !*new);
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
