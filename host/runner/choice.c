#include "runner/choice.h"

#include "base/platform.h"
#include "results/card.h"
#include "runner/preference.h"

#include <stdlib.h>
#include <string.h>

static const struct inventory_entry *first_with_hint(const struct entry_list *entries)
{
    for (size_t i = 0; i < entries->count; i++) {
        if (entries->items[i].hint && entries->items[i].api == API_FIRST) {
            return &entries->items[i];
        }
    }
    return NULL;
}

static bool has_no_device(struct arena *arena, struct inventory *inventory, double timeout_s,
                          struct error *error)
{
    if (inventory->failure) {
        *error = *inventory->failure;
        return false;
    }
    inventory_find_broken(arena, timeout_s, inventory);
    const struct inventory_entry *cause = first_with_hint(&inventory->devices);
    cause = cause ? cause : first_with_hint(&inventory->idle_platforms);
    if (cause) {
        error_set(error, EXIT_NO_DEVICE, "no usable OpenCL device: for %s, %s",
                  properties_get(&cause->properties, "platform_name"), cause->problem);
        return error_hint(error, "%s", cause->hint);
    }
    error_set(error, EXIT_NO_DEVICE, "no usable OpenCL device");
    return error_hint(error, "install your card's OpenCL driver, or pocl-opencl-icd to try "
                             "waveprobe on the CPU; `waveprobe devices` shows what was found");
}

const struct inventory_entry *choice_of_default(struct arena *arena, struct inventory *inventory,
                                                unsigned apis, double timeout_s,
                                                struct error *error)
{
    struct inventory_entry *best = preference_best(&inventory->devices, apis);
    while (best && !inventory_try(arena, timeout_s, best) && !platform_interrupted()) {
        best = preference_best(&inventory->devices, apis);
    }
    if (platform_interrupted()) {
        error_set(error, EXIT_INTERRUPTED, "interrupted");
        return NULL;
    }
    if (best) {
        return best;
    }
    for (size_t i = 0; i < inventory->devices.count; i++) {
        const char *failure = inventory->devices.items[i].trial_failure;
        if (failure) {
            error_set(error, EXIT_NO_DEVICE, "no usable OpenCL device: on device %zu, %s", i,
                      failure);
            error_hint(
                error,
                "`waveprobe run -d %zu` tries it all the same, and keeps what the driver prints",
                i);
            return NULL;
        }
    }
    has_no_device(arena, inventory, timeout_s, error);
    return NULL;
}

static bool is_index(const char *choice)
{
    /* Longer numbers are model names, such as 4870. */
    size_t digits = strspn(choice, "0123456789");
    return digits > 0 && digits <= 2 && choice[digits] == '\0';
}

static bool matches(const struct inventory_entry *entry, size_t index, const char *choice)
{
    static const char *const keys[] = {"device_name", "board_name", "platform_name",
                                       "platform_version"};
    if (is_index(choice)) {
        return strtoul(choice, NULL, 10) == index;
    }
    if (*choice &&
        text_is_any_case(properties_get(&entry->properties, PROPERTY_DEVICE_ADDRESS), choice)) {
        return true;
    }
    /* A platform's version names PoCL, but its digits would match model numbers. */
    size_t key_count = COUNT_OF(keys) - (strpbrk(choice, "0123456789") != NULL);
    for (size_t i = 0; i < key_count; i++) {
        if (text_contains_any_case(properties_get(&entry->properties, keys[i]), choice)) {
            return true;
        }
    }
    return false;
}

bool choice_includes(const struct entry_list *chosen, const struct inventory_entry *entry)
{
    for (size_t i = 0; i < chosen->count; i++) {
        if (chosen->items[i].api == entry->api &&
            chosen->items[i].place.platform == entry->place.platform &&
            chosen->items[i].place.device == entry->place.device &&
            chosen->items[i].view.only_driver == entry->view.only_driver) {
            return true;
        }
    }
    return false;
}

static void add_once(struct arena *arena, struct entry_list *chosen,
                     const struct inventory_entry *entry)
{
    if (!choice_includes(chosen, entry)) {
        *ARENA_APPEND(arena, chosen) = *entry;
    }
}

/* A name such as "llvmpipe" may fit a device under each API. One that has an API of the probes goes
 * before one that has none, and then one with the first API goes before one without. */
static unsigned fitness(const struct inventory_entry *entry, size_t index, const char *choice,
                        unsigned apis)
{
    bool is_named =
        matches(entry, index, choice) || (entry->twin && matches(entry->twin, index, choice));
    return is_named ? 1U + (entry->api == API_FIRST) + 2U * ((entry_apis(entry) & apis) != 0) : 0;
}

static bool choose_one(struct arena *arena, const struct entry_list *devices, const char *choice,
                       unsigned apis, struct entry_list *chosen, struct error *error)
{
    unsigned best = 1;
    for (size_t i = 0; i < devices->count; i++) {
        unsigned own = fitness(&devices->items[i], i, choice, apis);
        best = own > best ? own : best;
    }
    const struct inventory_entry *found = NULL;
    const char *candidates = "";
    size_t count = 0;
    for (size_t i = 0; i < devices->count; i++) {
        if (fitness(&devices->items[i], i, choice, apis) == best) {
            found = &devices->items[i];
            const char *address = properties_get(&found->properties, PROPERTY_DEVICE_ADDRESS);
            const char *mark = *address && card_is_one_of_several(&found->properties)
                                   ? address
                                   : properties_get(&found->properties, "platform_name");
            candidates =
                text_join(arena, candidates, ", ", text_format(arena, "%zu (%s)", i, mark));
            count++;
        }
    }
    if (!found) {
        error_set(error, EXIT_BAD_INPUT, "no device matches \"%s\"", choice);
        return error_hint(error, "`waveprobe devices` lists the devices");
    }
    if (count > 1) {
        error_set(error, EXIT_BAD_INPUT, "\"%s\" matches %zu devices", choice, count);
        return error_hint(error, "choose by index: %s", candidates);
    }
    if (found->problem) {
        error_set(error, EXIT_NO_DEVICE, "device \"%s\" can't be used: %s", choice, found->problem);
        return error_hint(error, "%s",
                          found->hint ? found->hint : "`waveprobe devices` lists the others");
    }
    add_once(arena, chosen, found);
    return true;
}

static bool choose_named(struct arena *arena, const struct entry_list *devices, struct wish wish,
                         struct entry_list *chosen, struct error *error)
{
    for (size_t c = 0; c < wish.names->count; c++) {
        if (!text_is_any_case(wish.names->items[c], "all")) {
            if (!choose_one(arena, devices, wish.names->items[c], wish.apis, chosen, error)) {
                return false;
            }
            continue;
        }
        for (size_t i = 0; i < devices->count; i++) {
            if (!devices->items[i].problem && !entry_must_be_named(&devices->items[i])) {
                add_once(arena, chosen, &devices->items[i]);
            }
        }
    }
    return true;
}

bool choice_of_devices(struct arena *arena, struct inventory *inventory, struct wish wish,
                       double timeout_s, struct entry_list *chosen, struct error *error)
{
    *chosen = (struct entry_list){0};
    if (wish.names->count == 0) {
        const struct inventory_entry *entry =
            choice_of_default(arena, inventory, wish.apis, timeout_s, error);
        if (entry) {
            add_once(arena, chosen, entry);
        }
        return entry != NULL;
    }
    if (choose_named(arena, &inventory->devices, wish, chosen, error) && chosen->count > 0) {
        return true;
    }
    return !preference_best(&inventory->devices, 0) &&
           has_no_device(arena, inventory, timeout_s, error);
}
