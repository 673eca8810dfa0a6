#include "runner/twins.h"

#include "results/card.h"

#include <string.h>

typedef const char *mark_of(const struct inventory_entry *entry);

static const char *address_of(const struct inventory_entry *entry)
{
    return properties_get(&entry->properties, PROPERTY_DEVICE_ADDRESS);
}

static const char *uuid_of(const struct inventory_entry *entry)
{
    return entry->uuid ? entry->uuid : "";
}

/* The parts of one card may share an address, and some drivers give all like cards one UUID. */
static bool is_unique(const struct entry_list *list, const struct inventory_entry *entry,
                      mark_of *mark)
{
    size_t count = 0;
    for (const struct inventory_entry *other = list->items; other < list->items + list->count;
         other++) {
        count += other->api == entry->api && other->place.platform == entry->place.platform &&
                 other->view.only_driver == entry->view.only_driver &&
                 text_is(mark(other), mark(entry));
    }
    return count == 1;
}

/* Two vendors' drivers give one card different UUIDs, so the addresses go first. */
static bool is_same_card(const struct entry_list *devices, const struct inventory_entry *device,
                         const struct entry_list *further, const struct inventory_entry *other)
{
    if (device->problem || other->problem ||
        traits_is_cpu(&device->properties) != traits_is_cpu(&other->properties)) {
        return false;
    }
    if (*address_of(device) && *address_of(other)) {
        return text_is(address_of(device), address_of(other)) &&
               is_unique(devices, device, address_of);
    }
    return *uuid_of(device) && text_is(uuid_of(device), uuid_of(other)) &&
           is_unique(devices, device, uuid_of) && is_unique(further, other, uuid_of);
}

bool twins_give_key(enum api api, const char *key)
{
    return text_starts_with(key, backend_id(api)) && key[strlen(backend_id(api))] == '.';
}

static void join(struct arena *arena, struct inventory_entry *device,
                 const struct inventory_entry *other)
{
    struct inventory_entry *twin = arena_alloc(arena, 1, sizeof(*twin));
    *twin = *other;
    twin->properties = (struct properties){0};
    for (const struct property *own = other->properties.items;
         own < other->properties.items + other->properties.count; own++) {
        properties_set(arena, &twin->properties, own->key, own->value);
        if (twins_give_key(other->api, own->key)) {
            properties_set(arena, &device->properties, own->key, own->value);
        }
    }
    while (device->twin) {
        device = device->twin;
    }
    device->twin = twin;
}

void twins_join(struct arena *arena, struct entry_list *devices, const struct entry_list *further)
{
    size_t earlier = devices->count;
    for (const struct inventory_entry *other = further->items;
         other < further->items + further->count; other++) {
        bool is_joined = false;
        for (size_t i = 0; i < earlier; i++) {
            struct inventory_entry *device = &devices->items[i];
            if (!entry_through(device, other->api) &&
                is_same_card(devices, device, further, other)) {
                join(arena, device, other);
                is_joined = true;
            }
        }
        if (!is_joined) {
            *ARENA_APPEND(arena, devices) = *other;
        }
    }
}
