#include "compare/matching.h"

#include "runs/copies.h"
#include "runs/identity.h"

/* One side's runs of one physical card. */
struct card {
    struct saved_runs runs;
    const char *device; /* as identity_device() gives it */
    struct card *match; /* on the other side */
};

struct cards {
    struct card *items;
    size_t count;
};

static bool differ(const struct saved_run *a, const struct saved_run *b, unsigned parts)
{
    return identity_difference(&a->properties, &b->properties, parts) != NULL;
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
    const char *key = identity_difference(&first->properties, &run->properties, IDENTITY_SETTINGS);
    key = key || identity_same_system(&first->properties, &run->properties) ? key : "os";
    if (key) {
        error_set(error, EXIT_BAD_INPUT,
                  "%s and %s are on one side, but differ in %s: \"%s\" and \"%s\"", first->folder,
                  run->folder, key, properties_get(&first->properties, key),
                  properties_get(&run->properties, key));
        return error_hint(error,
                          "keep the runs of each label, setting and system in a folder of their "
                          "own, and compare two of those");
    }
    if (!identity_same_variant(&first->properties, &run->properties)) {
        error_set(error, EXIT_BAD_INPUT,
                  "%s and %s are on one side, but their cards differ in clock or memory size",
                  first->folder, run->folder);
        return error_hint(error, "name one card's folder on each side");
    }
    return true;
}

static bool has_name_and_place_of(const struct card *card, const struct saved_run *run)
{
    return !differ(card->runs.items, run, IDENTITY_REPORTED_DEVICE) &&
           identity_same_card(&card->runs.items->properties, &run->properties);
}

static bool group_by_card(struct arena *arena, const struct saved_runs *runs, struct cards *cards,
                          struct error *error)
{
    for (const struct saved_run *run = runs->items; run < runs->items + runs->count; run++) {
        size_t place = 0;
        while (place < cards->count && !has_name_and_place_of(&cards->items[place], run)) {
            place++;
        }
        if (place == cards->count) {
            *ARENA_APPEND(arena, cards) =
                (struct card){.device = identity_device(arena, &run->properties)};
        } else if (!check_repeats(cards->items[place].runs.items, run, error)) {
            return false;
        }
        *ARENA_APPEND(arena, &cards->items[place].runs) = *run;
    }
    return true;
}

/* How alike two cards must be to go together, from the strictest on. */
enum likeness {
    LIKE_IN_NAME_AND_PLACE,
    LIKE_IN_PLACE, /* a newer driver has renamed it */
    LIKE_IN_MODEL, /* it has moved to another slot, or one side doesn't say where it is */
    LIKE_IN_NOTHING,
};

static bool are_alike(const struct card *a, const struct card *b, enum likeness likeness)
{
    switch (likeness) {
    case LIKE_IN_NAME_AND_PLACE:
        return has_name_and_place_of(a, b->runs.items);
    case LIKE_IN_PLACE:
        return text_is(a->device, b->device) &&
               identity_same_card(&a->runs.items->properties, &b->runs.items->properties);
    case LIKE_IN_MODEL:
        return text_is(a->device, b->device);
    default:
        return true;
    }
}

/* NULL unless there is just one. Where places aren't looked at, the cards that have their match
 * count too, so that a new card can't pass for one that has gone. */
static struct card *only_like(const struct card *card, const struct cards *others,
                              enum likeness likeness)
{
    struct card *found = NULL;
    size_t count = 0;
    for (struct card *other = others->items; other < others->items + others->count; other++) {
        if ((!other->match || likeness >= LIKE_IN_MODEL) && are_alike(card, other, likeness)) {
            found = other;
            count++;
        }
    }
    return count == 1 && !found->match ? found : NULL;
}

static size_t match_cards(struct cards *cards)
{
    size_t matches = 0;
    for (enum likeness likeness = 0; likeness <= LIKE_IN_NOTHING; likeness++) {
        for (struct card *old = cards[OLD].items; old < cards[OLD].items + cards[OLD].count;
             old++) {
            struct card *new = old->match ? NULL : only_like(old, &cards[NEW], likeness);
            if (new &&only_like(new, &cards[OLD], likeness) == old) {
                old->match = new;
                new->match = old;
                matches++;
            }
        }
    }
    return matches;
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

bool matching_pair_up(struct arena *arena, const struct saved_runs *sides,
                      struct pairings *pairings, struct error *error)
{
    struct cards cards[2] = {0};
    *pairings = (struct pairings){0};
    if (!group_by_card(arena, &sides[OLD], &cards[OLD], error) ||
        !group_by_card(arena, &sides[NEW], &cards[NEW], error)) {
        return false;
    }
    if (match_cards(cards) == 0) {
        error_set(error, EXIT_BAD_INPUT, "the sides hold %zu devices, and have none in common",
                  cards[OLD].count + cards[NEW].count);
        return error_hint(error, "name one device's folder on each side");
    }
    for (int side = OLD; side <= NEW; side++) {
        for (const struct card *card = cards[side].items;
             card < cards[side].items + cards[side].count; card++) {
            if (side == NEW && card->match) {
                continue;
            }
            struct pairing *pairing = ARENA_APPEND(arena, pairings);
            *pairing = (struct pairing){0};
            pairing->sides[side] = card->runs;
            pairing->sides[!side] = card->match ? card->match->runs : (struct saved_runs){0};
            pairing->took_turns = line_up_rivals(pairing->sides);
            if (!check_shared_runs(pairing, error)) {
                return false;
            }
        }
    }
    return true;
}
