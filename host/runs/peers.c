#include "runs/peers.h"

#include "results/card.h"
#include "runs/identity.h"

typedef bool likeness(const struct properties *a, const struct properties *b);

static bool do_same_work(const struct properties *a, const struct properties *b)
{
    return !identity_difference(a, b, IDENTITY_EXPERIMENT | IDENTITY_REVISIONS);
}

static bool have_same_label(const struct properties *a, const struct properties *b)
{
    return text_is(properties_get(a, "label"), properties_get(b, "label"));
}

static bool may_be_one_card(const struct properties *a, const struct properties *b)
{
    return have_same_label(a, b) && identity_same_card(a, b) &&
           (identity_same_variant(a, b) || identity_difference(a, b, IDENTITY_VERSION));
}

static bool holds_a_card_twice(const struct peers *peers)
{
    for (const struct peer *a = peers->items; a < peers->items + peers->count; a++) {
        for (const struct peer *b = peers->items; b < a; b++) {
            if (may_be_one_card(&a->run->set_up, &b->run->set_up)) {
                return true;
            }
        }
    }
    return false;
}

static struct peer_groups split(struct arena *arena, const struct peers *all, likeness *are_alike)
{
    struct peer_groups groups = {0};
    for (const struct peer *peer = all->items; peer < all->items + all->count; peer++) {
        size_t g = 0;
        while (g < groups.count &&
               !are_alike(&groups.items[g].items->run->set_up, &peer->run->set_up)) {
            g++;
        }
        if (g == groups.count) {
            *ARENA_APPEND(arena, &groups) = (struct peers){0};
        }
        *ARENA_APPEND(arena, &groups.items[g]) = *peer;
    }
    return groups;
}

/* A run of chosen points gives no figures, and one without a name is of no known model. */
static struct peer_groups by_model(struct arena *arena, const struct setups *setups)
{
    struct peer_groups groups = {0};
    struct text_list models = {0};
    const struct properties *last = NULL;
    const char *model = "";
    for (size_t r = 0; r < setups->count; r++) {
        const struct properties *run = &setups->items[r].properties;
        if (!*properties_get(run, "device_name") || *properties_get(run, PROPERTY_POINTS)) {
            continue;
        }
        /* Identifying a chip reads the whole table of them, and like cards mostly come together. */
        if (!last || identity_difference(last, run, IDENTITY_REPORTED_DEVICE | IDENTITY_VERSION)) {
            model = identity_device(arena, run);
        }
        last = run;
        size_t g = 0;
        while (g < models.count && !text_is(models.items[g], model)) {
            g++;
        }
        if (g == models.count) {
            *ARENA_APPEND(arena, &models) = model;
            *ARENA_APPEND(arena, &groups) = (struct peers){0};
        }
        *ARENA_APPEND(arena, &groups.items[g]) = (struct peer){&setups->items[r], setups->names[r]};
    }
    return groups;
}

/* Beside a machine's like cards, a run that doesn't say which card it is of is not one more. */
static bool is_of_unknown_card(const struct peers *peers, const struct properties *run)
{
    if (card_is_one_of_several(run) || *properties_get(run, PROPERTY_DEVICE_ADDRESS)) {
        return false;
    }
    for (const struct peer *peer = peers->items; peer < peers->items + peers->count; peer++) {
        if (have_same_label(run, &peer->run->set_up) &&
            card_is_one_of_several(&peer->run->set_up)) {
            return true;
        }
    }
    return false;
}

/* The machines of a fleet may differ in their drivers, and that may be why one is slow. Only where
 * a card was measured under several is each driver's group judged by itself. */
static void add_groups(struct arena *arena, const struct peers *all, struct peer_groups *groups)
{
    struct peers *alike = arena_alloc(arena, 1, sizeof(*alike));
    for (const struct peer *peer = all->items; peer < all->items + all->count; peer++) {
        if (!is_of_unknown_card(all, &peer->run->set_up)) {
            *ARENA_APPEND(arena, alike) = *peer;
        }
    }
    struct peer_groups parts = holds_a_card_twice(alike)
                                   ? split(arena, alike, identity_same_conditions)
                                   : (struct peer_groups){alike, 1};
    for (const struct peers *part = parts.items; part < parts.items + parts.count; part++) {
        if (part->count > 1 && (parts.items == alike || !holds_a_card_twice(part))) {
            *ARENA_APPEND(arena, groups) = *part;
        }
    }
}

struct peer_groups peers_of(struct arena *arena, const struct setups *setups)
{
    struct peer_groups groups = {0};
    struct peer_groups models = by_model(arena, setups);
    for (size_t m = 0; m < models.count; m++) {
        struct peer_groups alike = split(arena, &models.items[m], do_same_work);
        for (size_t g = 0; g < alike.count; g++) {
            add_groups(arena, &alike.items[g], &groups);
        }
    }
    return groups;
}
