#include "runner/inventory.h"

#include "base/platform.h"
#include "probe/traits.h"
#include "runner/driver_settings.h"
#include "runner/environment.h"

#include <string.h>

struct listing {
    struct arena *arena;
    struct driver_view view;
    struct entry_list entries;
};

static void listen(void *context, const struct message *message)
{
    struct listing *listing = context;
    if (message && message->kind == MESSAGE_ENTRY) {
        *ARENA_APPEND(listing->arena, &listing->entries) = (struct inventory_entry){
            .platform = message->platform, .device = message->device, .view = listing->view};
    } else if (message && message->kind == MESSAGE_PROPERTY && listing->entries.count > 0) {
        struct inventory_entry *entry = &listing->entries.items[listing->entries.count - 1];
        if (text_is(message->key, "problem")) {
            entry->problem = message->text;
        } else {
            properties_set(listing->arena, &entry->properties, message->key, message->text);
        }
    }
}

static bool list_entries(struct listing *listing, double timeout_s, struct error *error)
{
    struct arena *arena = listing->arena;
    for (int platform = 0, device = 0;;) {
        const char *arguments[] = {"list", text_format(arena, "%d", platform),
                                   text_format(arena, "%d", device)};
        struct supervision supervision = {
            {arguments, COUNT_OF(arguments)}, listing->view, NULL, timeout_s, listen, listing};
        size_t known = listing->entries.count;
        enum worker_ending ending = supervise(arena, &supervision, error);
        if (ending == WORKER_INTERRUPTED) {
            return error_set(error, EXIT_INTERRUPTED, "interrupted");
        }
        if (ending == WORKER_FINISHED || (known > 0 && listing->entries.count == known)) {
            return true;
        }
        if (listing->entries.count == 0) {
            error->status = EXIT_NO_DEVICE;
            return false;
        }
        struct inventory_entry *culprit = &listing->entries.items[listing->entries.count - 1];
        culprit->problem = text_copy(arena, error->message);
        platform = culprit->platform + (culprit->device == NO_DEVICE);
        device = culprit->device + 1;
    }
}

static const char *stated_problem(const struct properties *device)
{
    if (text_is(properties_get(device, "available"), "0")) {
        return "the driver says that the device is not available";
    }
    return text_is(properties_get(device, "compiler_available"), "0")
               ? "the driver has no compiler for the device"
               : NULL;
}

static bool has_device_of(const struct entry_list *entries, int platform)
{
    for (size_t i = 0; i < entries->count; i++) {
        if (entries->items[i].platform == platform && entries->items[i].device != NO_DEVICE) {
            return true;
        }
    }
    return false;
}

static bool add_listed(struct listing listing, double timeout_s, struct inventory *inventory,
                       struct error *error)
{
    if (!list_entries(&listing, timeout_s, error)) {
        return false;
    }
    for (size_t i = 0; i < listing.entries.count; i++) {
        struct inventory_entry entry = listing.entries.items[i];
        if (entry.device != NO_DEVICE) {
            entry.problem = entry.problem ? entry.problem : stated_problem(&entry.properties);
            environment_record(listing.arena, platform_environment(listing.arena),
                               &entry.view.settings, &entry.properties);
            *ARENA_APPEND(listing.arena, &inventory->devices) = entry;
        } else if (!has_device_of(&listing.entries, entry.platform)) {
            *ARENA_APPEND(listing.arena, &inventory->idle_platforms) = entry;
        }
    }
    return true;
}

static void add_broken(struct arena *arena, const char *file, const struct error *failure,
                       struct inventory *inventory)
{
    struct inventory_entry entry = {.device = NO_DEVICE,
                                    .problem = text_copy(arena, failure->message)};
    properties_set(arena, &entry.properties, "platform_name", file);
    *ARENA_APPEND(arena, &inventory->idle_platforms) = entry;
}

/* The loader starts every driver in its first call, so one that dies there hides them all. */
static void add_each_driver(struct arena *arena, const struct text_list *files,
                            struct text_list settings, double timeout_s,
                            struct inventory *inventory)
{
    for (size_t i = 0; i < files->count && !platform_interrupted(); i++) {
        struct listing listing = {arena, .view = {settings, files->items[i]}};
        struct error failure;
        if (!add_listed(listing, timeout_s, inventory, &failure)) {
            add_broken(arena, files->items[i], &failure, inventory);
        }
    }
}

static bool take_with(struct arena *arena, struct text_list settings, double timeout_s,
                      struct inventory *inventory, struct error *error)
{
    struct error failure = {0};
    *inventory = (struct inventory){0};
    if (add_listed((struct listing){arena, .view = {.settings = settings}}, timeout_s, inventory,
                   &failure)) {
        return true;
    }
    struct text_list files = platform_driver_files(arena);
    bool driver_is_to_blame = failure.status == EXIT_NO_DEVICE && !*failure.hint;
    if (driver_is_to_blame && files.count > 0) {
        add_each_driver(arena, &files, settings, timeout_s, inventory);
        return true;
    }
    *error = failure;
    return driver_is_to_blame &&
           error_hint(error, "an OpenCL driver is broken: install it again, or remove it");
}

static bool has_idle_rusticl(const struct inventory *inventory)
{
    for (size_t i = 0; i < inventory->idle_platforms.count; i++) {
        if (traits_is_rusticl(&inventory->idle_platforms.items[i].properties)) {
            return true;
        }
    }
    return false;
}

bool inventory_take(struct arena *arena, double timeout_s, struct inventory *inventory,
                    struct error *error)
{
    struct text_list settings = {0};
    driver_settings_add_rusticl_features(arena, &settings);
    struct text_list features_only = settings;
    driver_settings_add_rusticl_devices(arena, &settings);
    if (!take_with(arena, settings, timeout_s, inventory, error)) {
        return false;
    }
    /* Asking rusticl for Radeons turns off the drivers that its packager turned on, such as the one
     * for Apple's GPUs. So where it has no Radeon, it is asked again. */
    struct inventory unasked;
    struct error ignored;
    if (settings.count > features_only.count && has_idle_rusticl(inventory) &&
        take_with(arena, features_only, timeout_s, &unasked, &ignored) &&
        unasked.devices.count > inventory->devices.count) {
        *inventory = unasked;
    }
    return true;
}

bool inventory_try(struct arena *arena, double timeout_s, struct inventory_entry *entry)
{
    if (!entry->problem && !entry->is_tried) {
        const char *arguments[] = {"try", text_format(arena, "%d", entry->platform),
                                   text_format(arena, "%d", entry->device),
                                   properties_get(&entry->properties, "device_name")};
        struct supervision supervision = {
            {arguments, COUNT_OF(arguments)}, entry->view, .timeout_s = timeout_s};
        struct error failure;
        enum worker_ending ending = supervise(arena, &supervision, &failure);
        entry->is_tried = true;
        if (ending != WORKER_FINISHED) {
            entry->trial_failure =
                ending == WORKER_FAILED ? text_copy(arena, failure.message) : "interrupted";
        }
    }
    return !entry->problem && !entry->trial_failure;
}

void inventory_find_broken(struct arena *arena, double timeout_s, struct inventory *inventory)
{
    struct text_list files = platform_driver_files(arena);
    for (size_t i = 0; i < files.count; i++) {
        const char *arguments[] = {"load", files.items[i]};
        struct supervision supervision = {{arguments, COUNT_OF(arguments)}, .timeout_s = timeout_s};
        struct error failure;
        bool named = false;
        for (size_t p = 0; p < inventory->idle_platforms.count; p++) {
            named |= text_is(
                properties_get(&inventory->idle_platforms.items[p].properties, "platform_name"),
                files.items[i]);
        }
        if (!named && supervise(arena, &supervision, &failure) == WORKER_FAILED) {
            add_broken(arena, files.items[i], &failure, inventory);
        }
    }
}
