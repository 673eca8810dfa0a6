/* Linux lists every adapter and battery in sysfs, as its
 * Documentation/ABI/testing/sysfs-class-power describes. Other systems have no such folder, and
 * their source stays unknown. */
#include "base/file.h"
#include "base/platform.h"

#include <stdlib.h>

/* What the supplies of the machine itself say. */
struct supplies {
    bool has_battery;
    bool is_charging;
    bool is_discharging;
    bool is_plugged_in;
    bool is_unplugged;
};

/* Empty where the supply has no such attribute. */
static const char *attribute(struct arena *arena, const char *supply, const char *name)
{
    char line[64];
    FILE *stream = platform_open_file(text_format(arena, "%s/%s", supply, name));
    if (!stream) {
        return "";
    }
    const char *text = fgets(line, sizeof(line), stream) ? text_clean(arena, line) : "";
    fclose(stream);
    return text;
}

static void add_supply(struct arena *arena, const char *supply, struct supplies *supplies)
{
    const char *type = attribute(arena, supply, "type");
    /* The scope "Device" marks the battery of a mouse, a headset or the like. */
    if (text_is(attribute(arena, supply, "scope"), "Device") || text_is(type, "UPS") ||
        text_is(attribute(arena, supply, "present"), "0")) {
        return;
    }
    if (text_is(type, "Battery")) {
        const char *status = attribute(arena, supply, "status");
        supplies->has_battery = true;
        supplies->is_charging |= text_is(status, "Charging");
        supplies->is_discharging |= text_is(status, "Discharging");
    } else {
        const char *online = attribute(arena, supply, "online");
        supplies->is_plugged_in |= text_is(online, "1") || text_is(online, "2");
        /* An empty USB port says nothing, since the power may come by another way. */
        supplies->is_unplugged |= text_is(online, "0") && text_is(type, "Mains");
    }
}

enum power_source platform_power_source(void)
{
    struct arena arena = {0};
    const char *folder = text_format(&arena, "%s/class/power_supply", file_sysfs());
    struct supplies supplies = {0};
    struct text_list names;
    if (platform_list_folder(&arena, folder, &names)) {
        for (size_t i = 0; i < names.count; i++) {
            add_supply(&arena, text_format(&arena, "%s/%s", folder, names.items[i]), &supplies);
        }
    }
    arena_free(&arena);

    /* A battery may also run down beside an adapter, to keep to a limit on its charge. */
    if (supplies.is_plugged_in || supplies.is_charging) {
        return POWER_MAINS;
    }
    return supplies.is_discharging || (supplies.has_battery && supplies.is_unplugged)
               ? POWER_BATTERY
               : POWER_UNKNOWN;
}
