#include "versus/devices.h"

#include "compare/significance.h"
#include "results/card.h"
#include "runner/choice.h"
#include "runner/variables.h"
#include "runs/identity.h"

struct side {
    struct inventory inventory;
    struct inventory_entry device;
    unsigned apis; /* of the probes that were named */
};

/* The same card under the same kind of driver, or else under another. NULL for none. */
static const struct inventory_entry *
find_card(struct arena *arena, const struct entry_list *devices, const struct properties *card)
{
    const char *name = identity_device(arena, card);
    const char *address = properties_get(card, PROPERTY_DEVICE_ADDRESS);
    const struct inventory_entry *at_address = NULL;
    for (const struct inventory_entry *entry = devices->items;
         entry < devices->items + devices->count; entry++) {
        if (entry->problem || !identity_same_card(&entry->properties, card)) {
            continue;
        }
        if (text_is(identity_device(arena, &entry->properties), name)) {
            return entry;
        }
        if (!at_address && *address &&
            text_is(properties_get(&entry->properties, PROPERTY_DEVICE_ADDRESS), address)) {
            at_address = entry;
        }
    }
    return at_address;
}

static bool choose(struct arena *arena, const char *name, double timeout_s, struct side *side,
                   struct error *error)
{
    struct entry_list chosen;
    if (!choice_of_devices(arena, &side->inventory,
                           (struct wish){&(struct text_list){&name, name != NULL}, side->apis},
                           timeout_s, &chosen, error)) {
        return false;
    }
    if (chosen.count > 1) {
        error_set(error, EXIT_BAD_INPUT, "\"%s\" names %zu devices, and a side has only one", name,
                  chosen.count);
        return error_hint(error, "`waveprobe devices` lists their indexes");
    }
    side->device = chosen.items[0];
    return true;
}

/* The old side's card is taken without a trial. Where the new driver can't build for it, or has
 * lost it, that is the very news, and another of the machine's devices in its place would hide it.
 */
static bool follow(struct arena *arena, const struct side *old, double timeout_s, struct side *new,
                   struct error *error)
{
    const struct inventory_entry *same =
        find_card(arena, &new->inventory.devices, &old->device.properties);
    if (same) {
        new->device = *same;
        return true;
    }
    if (!choose(arena, NULL, timeout_s, new, error)) {
        return false;
    }
    if (find_card(arena, &old->inventory.devices, &new->device.properties)) {
        error_set(error, EXIT_NO_DEVICE, "no driver offers the old side's device, %s",
                  properties_device_title(&old->device.properties));
        return error_hint(error, "to measure another device there, add --new device=DEVICE");
    }
    return true;
}

bool devices_of_sides(struct arena *arena, const struct side_settings *settings, unsigned apis,
                      double timeout_s, struct inventory_entry *devices, struct error *error)
{
    struct side sides[2] = {{.apis = apis}, {.apis = apis}};
    for (int side = OLD; side <= NEW; side++) {
        const char *name = settings[side].device;
        struct error cause = {0};
        struct text_list before = variables_set(arena, &settings[side].variables);
        bool is_found =
            inventory_take(arena, timeout_s, &sides[side].inventory, &cause) &&
            (side == NEW && !name ? follow(arena, &sides[OLD], timeout_s, &sides[NEW], &cause)
                                  : choose(arena, name, timeout_s, &sides[side], &cause));
        variables_restore(arena, &before);
        if (!is_found) {
            error_set(error, cause.status, "on the %s side, %s", side == OLD ? "old" : "new",
                      cause.message);
            return error_hint(error, "%s", cause.hint);
        }
        devices[side] = sides[side].device;
        devices[side].view.variables = settings[side].variables;
    }
    return true;
}
