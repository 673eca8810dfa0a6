#include "runner/like_cards.h"

#include "results/card.h"
#include "runs/identity.h"

/* A driver that is registered twice lists one card on two platforms, so the platform's place
 * counts, and not only its name. */
bool like_cards_match(const struct inventory_entry *a, const struct inventory_entry *b)
{
    return a->api == b->api && a->place.platform == b->place.platform &&
           a->view.only_driver == b->view.only_driver &&
           *properties_get(&a->properties, "device_name") &&
           !identity_difference(&a->properties, &b->properties, IDENTITY_NAMES);
}

static const char *address_of(const struct inventory_entry *entry)
{
    return properties_get(&entry->properties, PROPERTY_DEVICE_ADDRESS);
}

void like_cards_number(struct arena *arena, struct entry_list *devices)
{
    bool *shares_address = arena_alloc(arena, devices->count + 1, sizeof(*shares_address));
    for (size_t i = 0; i < devices->count; i++) {
        struct inventory_entry *entry = &devices->items[i];
        size_t place = 0;
        size_t count = 0;
        for (size_t k = 0; k < devices->count; k++) {
            if (like_cards_match(entry, &devices->items[k])) {
                count++;
                place += k <= i;
                shares_address[i] |= k != i && *address_of(entry) &&
                                     text_is(address_of(entry), address_of(&devices->items[k]));
            }
        }
        properties_set(arena, &entry->properties, PROPERTY_DEVICE_INDEX,
                       text_format(arena, "%zu", i));
        for (struct inventory_entry *twin = entry->twin; twin; twin = twin->twin) {
            properties_set(arena, &twin->properties, PROPERTY_DEVICE_INDEX,
                           text_format(arena, "%zu", i));
        }
        if (count > 1) {
            properties_set(arena, &entry->properties, PROPERTY_LIKE_CARD,
                           text_format(arena, "%zu of %zu", place, count));
        }
    }
    /* An address that several devices give, as the parts of one card may, would make them one. */
    for (size_t i = 0; i < devices->count; i++) {
        if (shares_address[i]) {
            properties_set(arena, &devices->items[i].properties, PROPERTY_DEVICE_ADDRESS, "");
        }
    }
}
