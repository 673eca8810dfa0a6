#include "versus/devices.h"

#include "compare/significance.h"
#include "runner/choice.h"
#include "runner/variables.h"
#include "runs/identity.h"

/* It is taken without a trial. Where the new driver can't build for it, that is the very news, and
 * another device in its place would hide it. */
static const struct inventory_entry *same_device(struct arena *arena,
                                                 const struct entry_list *devices,
                                                 const struct inventory_entry *old)
{
    const char *wanted = identity_device(arena, &old->properties);
    const struct inventory_entry *found = NULL;
    for (const struct inventory_entry *entry = devices->items;
         entry < devices->items + devices->count; entry++) {
        bool is_at_place = entry->place.platform == old->place.platform &&
                           entry->place.device == old->place.device;
        if (!entry->problem && text_is(identity_device(arena, &entry->properties), wanted) &&
            (!found || is_at_place)) {
            found = entry;
        }
    }
    return found;
}

static bool choose(struct arena *arena, const struct side_settings *settings, double timeout_s,
                   const struct inventory_entry *old, struct inventory_entry *device,
                   struct error *error)
{
    struct inventory inventory;
    struct entry_list chosen;
    const char *name = settings->device;
    if (!inventory_take(arena, timeout_s, &inventory, error)) {
        return false;
    }
    const struct inventory_entry *same =
        old && !name ? same_device(arena, &inventory.devices, old) : NULL;
    if (!same && !choice_of_devices(arena, &inventory, &(struct text_list){&name, name != NULL},
                                    timeout_s, &chosen, error)) {
        return false;
    }
    if (!same && chosen.count > 1) {
        error_set(error, EXIT_BAD_INPUT, "\"%s\" names %zu devices, and a side has only one", name,
                  chosen.count);
        return error_hint(error, "`waveprobe devices` lists their indexes");
    }
    *device = same ? *same : chosen.items[0];
    device->view.variables = settings->variables;
    return true;
}

bool devices_of_sides(struct arena *arena, const struct side_settings *settings, double timeout_s,
                      struct inventory_entry *devices, struct error *error)
{
    for (int side = OLD; side <= NEW; side++) {
        struct text_list before = variables_set(arena, &settings[side].variables);
        bool is_found = choose(arena, &settings[side], timeout_s, side == NEW ? devices : NULL,
                               &devices[side], error);
        variables_restore(arena, &before);
        if (!is_found) {
            struct error cause = *error;
            error_set(error, cause.status, "on the %s side, %s", side == OLD ? "old" : "new",
                      cause.message);
            return error_hint(error, "%s", cause.hint);
        }
    }
    return true;
}
