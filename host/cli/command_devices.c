/* `devices`. */
#include "base/screen.h"
#include "catalogue/chip.h"
#include "cli/advice.h"
#include "cli/commands.h"
#include "results/card.h"
#include "results/schema.h"
#include "runner/choice.h"

#include <string.h>

struct device_row {
    double index;
    const char *platform;
    const char *name;
    const char *type;
    const char *driver;
    const char *architecture;
    const char *status;
    const char *board;
    const char *note;
    double is_default;
    const char *address;
    const char *api;
};

#define AT(member) offsetof(struct device_row, member)

static const struct column columns[] = {
    {"index", AT(index), COLUMN_NUMBER, true},
    {"platform", AT(platform), COLUMN_TEXT, true},
    {"name", AT(name), COLUMN_TEXT, true},
    {"type", AT(type), COLUMN_TEXT, true},
    {"driver", AT(driver), COLUMN_TEXT, true},
    {"architecture", AT(architecture), COLUMN_TEXT, true},
    {"status", AT(status), COLUMN_TEXT, true},
    {"board", AT(board), COLUMN_TEXT, true},
    {"note", AT(note), COLUMN_TEXT, true},
    {"default", AT(is_default), COLUMN_NUMBER, true},
    {"address", AT(address), COLUMN_TEXT, true},
    {"api", AT(api), COLUMN_TEXT, true},
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct device_row), NULL,
                                     NULL};

static struct device_row describe(struct arena *arena, size_t index,
                                  const struct inventory_entry *entry, bool is_default)
{
    const struct properties *device = &entry->properties;
    struct properties chip = chip_identify(arena, device);
    const char *fault = entry->problem ? entry->problem : entry->trial_failure;
    return (struct device_row){
        .index = (double)index,
        .platform = properties_get(device, "platform_name"),
        .name = properties_get(device, "device_name"),
        .type = properties_get(device, "device_type"),
        .driver = properties_get(device, "driver_version"),
        .architecture = properties_get(&chip, "architecture"),
        .status = status_name(fault ? STATUS_FAILED : STATUS_OK),
        .board = properties_get(device, "board_name"),
        .note = fault ? fault : chip_warning(arena, device),
        .is_default = is_default,
        .address = properties_get(device, PROPERTY_DEVICE_ADDRESS),
        .api = entry_api_ids(arena, entry),
    };
}

static void print_row(struct arena *arena, const struct device_row *row,
                      const struct inventory_entry *entry)
{
    const struct properties *device = &entry->properties;
    const char *name =
        *row->board ? text_format(arena, "%s (%s)", row->board, row->name) : row->name;
    const char *details = text_join(arena, row->type, ", ", row->architecture);
    details = text_join(arena, details, ", ", text_join(arena, row->platform, " ", row->driver));
    for (const struct inventory_entry *twin = entry->twin; twin; twin = twin->twin) {
        details =
            text_join(arena, details, ", and ", properties_driver_title(arena, &twin->properties));
    }
    if (card_is_one_of_several(device)) {
        details = text_format(arena, "%s, number %s like cards%s%s", details,
                              properties_get(device, PROPERTY_LIKE_CARD),
                              *row->address ? ", at " : "", row->address);
    }
    screen_print(stdout, "%2.0f  %s%s\n    %s", row->index, *name ? name : "Unnamed device",
                 row->is_default > 0          ? " [default]"
                 : entry_must_be_named(entry) ? " [only when named]"
                                              : "",
                 details);
    if (*row->note) {
        screen_print(stdout, "    %s: %s",
                     text_is(row->status, status_name(STATUS_OK)) ? "warning" : "can't be used",
                     row->note);
    }
}

bool command_choose_devices(struct arena *arena, const struct options *options,
                            struct probe_list chosen, struct inventory *inventory,
                            struct entry_list *devices, struct error *error)
{
    return inventory_take(arena, options->timeout_s, inventory, error) &&
           choice_of_devices(arena, inventory,
                             (struct wish){&options->devices, command_named_apis(options, chosen)},
                             options->timeout_s, devices, error);
}

enum exit_status command_devices(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    struct inventory inventory;
    if (!inventory_take(arena, options->timeout_s, &inventory, error)) {
        return error->status;
    }
    const struct inventory_entry *chosen =
        choice_of_default(arena, &inventory, 0, options->timeout_s, error);
    struct device_row *rows = arena_alloc(arena, inventory.devices.count, sizeof(*rows));
    for (size_t i = 0; i < inventory.devices.count; i++) {
        struct inventory_entry *entry = &inventory.devices.items[i];
        inventory_try(arena, options->timeout_s, entry);
        rows[i] = describe(arena, i, entry, chosen && entry_through(entry, chosen->api) == chosen);
        if (!options->csv) {
            print_row(arena, &rows[i], entry);
        }
    }
    if (options->csv) {
        schema_print(&schema, rows, inventory.devices.count, stdout);
    }
    inventory_find_broken(arena, options->timeout_s, &inventory);
    advice_print(arena, &inventory, options->csv ? stderr : stdout);
    return chosen ? EXIT_DONE : error->status;
}
