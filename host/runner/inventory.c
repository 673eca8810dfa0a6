#include "runner/inventory.h"

#include "base/file.h"
#include "base/platform.h"
#include "probe/traits.h"
#include "runner/driver_settings.h"
#include "runner/environment.h"
#include "runner/like_cards.h"
#include "runner/twins.h"

#include <string.h>

struct listing {
    struct arena *arena;
    enum api api;
    struct driver_view view;
    struct entry_list entries;
};

static void listen(void *context, const struct message *message)
{
    struct listing *listing = context;
    struct entry_list *entries = &listing->entries;
    if (message && message->kind == MESSAGE_ENTRY) {
        *ARENA_APPEND(listing->arena, entries) =
            (struct inventory_entry){listing->api, message->place, .view = listing->view};
    } else if (message && message->kind == MESSAGE_PROBLEM && entries->count > 0) {
        entries->items[entries->count - 1].problem = message->text;
    } else if (message && message->kind == MESSAGE_PROPERTY && entries->count > 0 &&
               text_is(message->key, BACKEND_UUID)) {
        entries->items[entries->count - 1].uuid = message->text;
    } else if (message && message->kind == MESSAGE_PROPERTY && entries->count > 0) {
        properties_set(listing->arena, &entries->items[entries->count - 1].properties, message->key,
                       message->text);
    }
}

static bool list_entries(struct listing *listing, double timeout_s, struct error *error)
{
    struct arena *arena = listing->arena;
    struct supervision supervision = {
        {TASK_LIST, .api = listing->api}, listing->view, NULL, timeout_s, listen, listing};
    for (;;) {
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
        struct device_place place = culprit->place;
        supervision.order.platform = (unsigned)(place.platform + (place.device == NO_DEVICE));
        supervision.order.device = (unsigned)(place.device + 1);
    }
}

static void find_problem(struct arena *arena, struct inventory_entry *entry)
{
    const char *cache = driver_settings_unwritable_cache(arena, &entry->properties);
    if (cache) {
        entry->problem = text_format(arena, "PoCL can't write its kernel cache in %s", cache);
        entry->hint = "set POCL_CACHE_DIR to a folder that you can write in";
    } else if (entry->problem) {
        return;
    } else if (text_is(properties_get(&entry->properties, "available"), "0")) {
        entry->problem = "the driver says that the device is not available";
    } else if (text_is(properties_get(&entry->properties, "compiler_available"), "0")) {
        entry->problem = "the driver has no compiler for the device";
    }
}

static bool has_device_of(const struct entry_list *entries, int platform)
{
    for (size_t i = 0; i < entries->count; i++) {
        if (entries->items[i].place.platform == platform &&
            entries->items[i].place.device != NO_DEVICE) {
            return true;
        }
    }
    return false;
}

static bool has_platform_of(const struct entry_list *entries, const struct inventory_entry *entry)
{
    static const char *const keys[] = {"platform_name", "platform_version"};
    for (size_t i = 0; i < entries->count; i++) {
        bool is_same = true;
        for (size_t k = 0; k < COUNT_OF(keys); k++) {
            is_same &= text_is(properties_get(&entries->items[i].properties, keys[k]),
                               properties_get(&entry->properties, keys[k]));
        }
        if (is_same) {
            return true;
        }
    }
    return false;
}

/* EGL lists every display chip, and each driver lists the others' cards too. Those that give no
 * context take no place among the devices. */
static bool is_nameless_fault(const struct inventory_entry *entry)
{
    return entry->api != API_FIRST && entry->problem &&
           !*properties_get(&entry->properties, "device_name");
}

/* One driver can have several names, so a platform that an earlier listing gave is left out. */
static bool add_listed(struct listing listing, double timeout_s, struct inventory *inventory,
                       struct error *error)
{
    if (!list_entries(&listing, timeout_s, error)) {
        return false;
    }
    struct inventory earlier = *inventory;
    for (size_t i = 0; i < listing.entries.count; i++) {
        struct inventory_entry entry = listing.entries.items[i];
        if (has_platform_of(&earlier.devices, &entry)) {
            continue;
        }
        find_problem(listing.arena, &entry);
        if (entry.place.device != NO_DEVICE && !is_nameless_fault(&entry)) {
            environment_record(listing.arena, platform_environment(listing.arena),
                               &entry.view.settings, &entry.properties);
            *ARENA_APPEND(listing.arena, &inventory->devices) = entry;
        } else if (is_nameless_fault(&entry) ||
                   (!has_device_of(&listing.entries, entry.place.platform) &&
                    !has_platform_of(&earlier.idle_platforms, &entry))) {
            *ARENA_APPEND(listing.arena, &inventory->idle_platforms) = entry;
        }
    }
    return true;
}

/* Whether a library of that file name has been loaded by itself, from any folder. */
static bool has_library_of(const struct entry_list *entries, const struct driver *driver)
{
    for (size_t i = 0; i < entries->count; i++) {
        const struct driver *loaded = entries->items[i].view.only_driver;
        if (loaded && text_is(file_name(loaded->library), file_name(driver->library))) {
            return true;
        }
    }
    return false;
}

static void add_broken(struct arena *arena, enum api api, const struct driver *driver,
                       const struct error *failure, struct inventory *inventory)
{
    struct inventory_entry entry = {api, .place.device = NO_DEVICE, .view.only_driver = driver,
                                    .problem = text_copy(arena, failure->message),
                                    .hint =
                                        *failure->hint ? text_copy(arena, failure->hint) : NULL};
    properties_set(arena, &entry.properties, "platform_name", driver->title);
    if (!has_library_of(&inventory->idle_platforms, driver)) {
        *ARENA_APPEND(arena, &inventory->idle_platforms) = entry;
    }
}

static void add_driver(struct listing listing, const struct driver *driver, double timeout_s,
                       struct inventory *inventory)
{
    struct error failure;
    listing.view.only_driver = driver;
    if (!platform_interrupted() && !add_listed(listing, timeout_s, inventory, &failure)) {
        add_broken(listing.arena, listing.api, driver, &failure, inventory);
    }
}

static struct drivers drivers_of(struct arena *arena, enum api api, bool are_registered)
{
    const struct backend *backend = backend_of(api);
    if (!backend_can(api, BACKEND_FINDS_DRIVERS)) {
        return (struct drivers){0};
    }
    return are_registered ? backend->registered_drivers(arena)
                          : backend->unregistered_drivers(arena);
}

/* Each driver is loaded by itself where there is no loader, and where the loader dies: it starts
 * every driver in its first call, so one that crashes there hides them all. */
static bool take_with(struct listing listing, double timeout_s, struct inventory *inventory,
                      struct error *error)
{
    struct error failure = {0};
    *inventory = (struct inventory){0};
    if (add_listed(listing, timeout_s, inventory, &failure)) {
        return true;
    }
    struct drivers drivers = drivers_of(listing.arena, listing.api, true);
    bool has_no_loader = *failure.hint;
    if (failure.status == EXIT_NO_DEVICE && backend_can(listing.api, BACKEND_FINDS_DRIVERS) &&
        (has_no_loader ? backend_of(listing.api)->drivers_replace_loader() : drivers.count > 0)) {
        for (size_t i = 0; i < drivers.count; i++) {
            add_driver(listing, &drivers.items[i], timeout_s, inventory);
        }
        return true;
    }
    *error = failure;
    return failure.status == EXIT_NO_DEVICE && !has_no_loader && listing.api == API_FIRST &&
           error_hint(error, "an OpenCL driver is broken: install it again, or remove it");
}

static bool is_needed(const struct driver *driver, const struct inventory *inventory)
{
    for (size_t i = 0; i < inventory->devices.count; i++) {
        const struct properties *device = &inventory->devices.items[i].properties;
        if (driver->platform ? text_is(properties_get(device, "platform_name"), driver->platform)
                             : traits_is_gpu(device)) {
            return false;
        }
    }
    /* libOpenCL.so is most often the loader, which a crashing driver would take down again. */
    for (size_t i = 0; !driver->platform && i < inventory->idle_platforms.count; i++) {
        if (inventory->idle_platforms.items[i].problem &&
            !inventory->idle_platforms.items[i].hint) {
            return false;
        }
    }
    return true;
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

static bool take_api(struct arena *arena, enum api api, double timeout_s,
                     struct inventory *inventory, struct error *error)
{
    struct listing listing = {arena, .api = api};
    if (!backend_can(api, BACKEND_FINDS_DRIVERS)) {
        return take_with(listing, timeout_s, inventory, error);
    }
    driver_settings_add_rusticl_features(arena, &listing.view.settings);
    struct listing features_only = listing;
    driver_settings_add_rusticl_devices(arena, &listing.view.settings);
    if (!take_with(listing, timeout_s, inventory, error)) {
        return false;
    }
    /* Asking rusticl for Radeons turns off the drivers that its packager turned on, such as the one
     * for Apple's GPUs. So where it has no Radeon, it is asked again. */
    struct inventory unasked;
    if (listing.view.settings.count > features_only.view.settings.count &&
        has_idle_rusticl(inventory) &&
        take_with(features_only, timeout_s, &unasked, &(struct error){0}) &&
        unasked.devices.count > inventory->devices.count) {
        *inventory = unasked;
        listing = features_only;
    }
    struct drivers others = drivers_of(arena, api, false);
    for (size_t i = 0; i < others.count; i++) {
        if (is_needed(&others.items[i], inventory)) {
            add_driver(listing, &others.items[i], timeout_s, inventory);
        }
    }
    return true;
}

static void append(struct arena *arena, struct entry_list *entries, const struct entry_list *more)
{
    for (size_t i = 0; i < more->count; i++) {
        *ARENA_APPEND(arena, entries) = more->items[i];
    }
}

bool inventory_take(struct arena *arena, double timeout_s, struct inventory *inventory,
                    struct error *error)
{
    *inventory = (struct inventory){0};
    for (enum api api = 0; api < API_COUNT; api++) {
        struct inventory own;
        struct error failure;
        if (take_api(arena, api, timeout_s, &own, &failure)) {
            twins_join(arena, &inventory->devices, &own.devices);
            append(arena, &inventory->idle_platforms, &own.idle_platforms);
        } else if (api == API_FIRST) {
            inventory->failure = arena_alloc(arena, 1, sizeof(failure));
            *inventory->failure = failure;
        } else if (!*failure.hint) {
            struct inventory_entry *broken = ARENA_APPEND(arena, &inventory->idle_platforms);
            *broken = (struct inventory_entry){api, .place.device = NO_DEVICE,
                                               .problem = text_copy(arena, failure.message)};
        }
    }
    like_cards_number(arena, &inventory->devices);
    if (platform_interrupted()) {
        return error_set(error, EXIT_INTERRUPTED, "interrupted");
    }
    if (inventory->failure && inventory->devices.count + inventory->idle_platforms.count == 0) {
        *error = *inventory->failure;
        return false;
    }
    return true;
}

struct worker_order inventory_order(const struct inventory_entry *entry, enum worker_task task)
{
    return (struct worker_order){task, entry->api, .platform = (unsigned)entry->place.platform,
                                 .device = (unsigned)entry->place.device,
                                 .device_name = properties_get(&entry->properties, "device_name")};
}

bool inventory_try(struct arena *arena, double timeout_s, struct inventory_entry *entry)
{
    if (!entry->problem && !entry->is_tried) {
        struct supervision supervision = {inventory_order(entry, TASK_TRY), entry->view,
                                          .timeout_s = timeout_s};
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
    for (enum api api = 0; api < API_COUNT; api++) {
        bool has_failed = api == API_FIRST && inventory->failure;
        struct drivers drivers = has_failed ? (struct drivers){0} : drivers_of(arena, api, true);
        for (size_t i = 0; i < drivers.count; i++) {
            const struct driver *driver = &drivers.items[i];
            struct supervision supervision = {
                {TASK_LOAD, .api = api}, {.only_driver = driver}, .timeout_s = timeout_s};
            struct error failure;
            if (!has_library_of(&inventory->devices, driver) &&
                !has_library_of(&inventory->idle_platforms, driver) &&
                supervise(arena, &supervision, &failure) == WORKER_FAILED) {
                add_broken(arena, api, driver, &failure, inventory);
            }
        }
    }
}
