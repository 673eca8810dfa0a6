#include "compare/versions.h"

#include "results/card.h"
#include "results/power_source.h"
#include "runs/identity.h"
#include "runs/names.h"
#include "runs/repeats.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

struct entry {
    const struct saved_run *run;
    const char *device;
    const char *driver;
    const char *name;
    const char *identity;          /* of the device */
    const struct properties *card; /* the run that names its card; NULL where it needs no name */
};

/* A version ends at a bracket, at "git", or at a space that follows a number. */
static char next_of(const char *text, bool has_number)
{
    bool has_ended = *text == '(' || (has_number && *text == ' ') || text_starts_with(text, "git");
    return (char)(has_ended ? '\0' : *text);
}

/* A suffix such as "-rc1" or "~beta" comes before the release itself. */
static int rank_of(const char *text, bool has_number)
{
    char next = next_of(text, has_number);
    bool is_early = next == '~' || (next == '-' && !strchr(DIGITS, text[1]));
    return is_early ? -1 : (unsigned char)next;
}

int versions_compare(const char *first, const char *second)
{
    for (bool has_number = false;;) {
        size_t lengths[] = {strspn(first, DIGITS), strspn(second, DIGITS)};
        if (lengths[0] && lengths[1]) {
            unsigned long long numbers[] = {strtoull(first, NULL, 10), strtoull(second, NULL, 10)};
            if (numbers[0] != numbers[1]) {
                return numbers[0] < numbers[1] ? -1 : 1;
            }
            first += lengths[0];
            second += lengths[1];
            has_number = true;
            continue;
        }
        int order = rank_of(first++, has_number) - rank_of(second++, has_number);
        if (order != 0 || !next_of(first - 1, has_number)) {
            return order;
        }
    }
}

static struct entry entry_for(struct arena *arena, const struct saved_run *run)
{
    const struct properties *properties = &run->properties;
    const char *device = identity_device_name(arena, properties);
    const char *wave = properties_get(properties, "wave_mode");
    const char *version = properties_get(properties, "driver_version");
    const char *driver = text_join(arena, properties_get(properties, "platform_name"), ", ",
                                   *wave ? text_format(arena, "wave%s", wave) : "");
    driver =
        text_join(arena, driver, ", ", power_source_is_battery(properties) ? "on battery" : "");
    version = text_join(arena, version, " with ", properties_second_driver(properties));
    const char *name = text_join(arena, version, ", ", properties_get(properties, "label"));
    return (struct entry){run,
                          *device ? device : "Unnamed device",
                          text_join(arena, driver, ", ", properties_experiment(arena, properties)),
                          *name ? name : "no version",
                          identity_device(arena, properties),
                          NULL};
}

/* One card may have moved to another slot between two versions. Several are known to exist only
 * where a run says so, or where two were measured under one version. */
static bool has_like_cards(const struct entry *entries, size_t count)
{
    for (const struct entry *a = entries; a < entries + count; a++) {
        if (card_is_one_of_several(&a->run->properties)) {
            return true;
        }
        for (const struct entry *b = a + 1; b < entries + count && text_is(a->name, b->name); b++) {
            if (!identity_same_card(&a->run->properties, &b->run->properties)) {
                return true;
            }
        }
    }
    return false;
}

/* Of one device's entries. Runs that don't say which card they are of stay in a list of their own.
 */
static void find_cards(struct arena *arena, struct entry *entries, size_t count)
{
    struct {
        const struct properties **items;
        size_t count;
    } cards = {0};
    for (struct entry *entry = entries; entry < entries + count; entry++) {
        const struct properties *run = &entry->run->properties;
        if (!card_is_one_of_several(run) && !*properties_get(run, PROPERTY_DEVICE_ADDRESS)) {
            continue;
        }
        size_t c = 0;
        while (c < cards.count && !identity_same_card(cards.items[c], run)) {
            c++;
        }
        if (c == cards.count) {
            *ARENA_APPEND(arena, &cards) = run;
        }
        entry->card = cards.items[c];
    }
}

static int compare_cards(const struct properties *a, const struct properties *b)
{
    if (!a || !b) {
        return !b - !a;
    }
    int order = versions_compare(properties_get(a, PROPERTY_DEVICE_INDEX),
                                 properties_get(b, PROPERTY_DEVICE_INDEX));
    return order ? order : (a > b) - (a < b);
}

/* 0 where both belong in one list. */
static int compare_lists(const struct entry *a, const struct entry *b)
{
    int order = strcmp(a->device, b->device);
    order = order ? order : strcmp(a->driver, b->driver);
    order = order ? order : strcmp(a->identity, b->identity);
    return order ? order : compare_cards(a->card, b->card);
}

static int compare_times(const struct saved_run *a, const struct saved_run *b)
{
    int by_time = strcmp(properties_get(&a->properties, "started_utc"),
                         properties_get(&b->properties, "started_utc"));
    return by_time ? by_time : versions_compare(a->folder, b->folder);
}

static int compare_entries(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    int order = compare_lists(a, b);
    order = order ? order : strcmp(a->name, b->name);
    order = order ? order : compare_times(a->run, b->run);
    return order ? order : (a->run > b->run) - (a->run < b->run);
}

/* Builds of one version, such as a branch's commits, go by when they were first run. */
static int compare_versions(const void *left, const void *right)
{
    const struct version *a = left;
    const struct version *b = right;
    int order = versions_compare(properties_get(&a->merged.properties, "driver_version"),
                                 properties_get(&b->merged.properties, "driver_version"));
    order = order ? order : compare_times(&a->merged, &b->merged);
    return order ? order : strcmp(a->name, b->name);
}

/* Gives each of a device's like cards a list of its own. The entries are sorted, and stay so. */
static void separate_cards(struct arena *arena, struct entry *entries, size_t count)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_lists(&entries[first], &entries[end]) == 0) {
            end++;
        }
        if (has_like_cards(entries + first, end - first)) {
            find_cards(arena, entries + first, end - first);
        }
    }
    qsort(entries, count, sizeof(*entries), compare_entries);
}

/* What sets a later set-up of one version apart from the first. */
static const char *set_up_name(struct arena *arena, const struct saved_runs *merged, size_t place)
{
    const struct properties *first = &merged->items->set_up;
    const struct properties *own = &merged->items[place].set_up;
    const char *text = text_format(arena, "set-up %zu", place + 1);
    text = text_join(arena, text, ": ",
                     identity_same_variant(first, own) ? "" : names_variant(arena, own));
    return text_join(arena, text, ", on ",
                     identity_same_system(first, own) ? "" : properties_get(own, "os"));
}

/* Runs with one name may still differ in their settings, and are then not repeats. */
static void add_versions(struct arena *arena, const struct saved_runs *alike, const char *name,
                         struct version_list *versions)
{
    struct saved_runs merged = repeats_merge(arena, alike);
    for (size_t i = 0; i < merged.count; i++) {
        *ARENA_APPEND(arena, versions) = (struct version){
            merged.items[i],
            i ? text_format(arena, "%s (%s)", name, set_up_name(arena, &merged, i)) : name};
    }
}

struct version_lists version_lists_of(struct arena *arena, const struct saved_runs *runs)
{
    struct entry *entries = arena_alloc(arena, runs->count + 1, sizeof(*entries));
    for (size_t r = 0; r < runs->count; r++) {
        entries[r] = entry_for(arena, &runs->items[r]);
    }
    qsort(entries, runs->count, sizeof(*entries), compare_entries);
    separate_cards(arena, entries, runs->count);

    struct version_lists lists = {0};
    for (size_t r = 0; r < runs->count;) {
        const struct entry *first = &entries[r];
        if (r == 0 || compare_lists(first - 1, first) != 0) {
            const char *card = first->card ? card_title(arena, first->card) : "";
            *ARENA_APPEND(arena, &lists) = (struct version_list){
                text_join(arena, first->device, ", ", card), first->driver, NULL, 0};
        }
        struct saved_runs alike = {0};
        for (; r < runs->count && compare_lists(first, &entries[r]) == 0 &&
               text_is(first->name, entries[r].name);
             r++) {
            *ARENA_APPEND(arena, &alike) = *entries[r].run;
        }
        add_versions(arena, &alike, first->name, &lists.items[lists.count - 1]);
    }
    for (size_t i = 0; i < lists.count; i++) {
        struct version_list *versions = &lists.items[i];
        if (versions->count > 1) {
            qsort(versions->items, versions->count, sizeof(*versions->items), compare_versions);
        }
    }
    return lists;
}
