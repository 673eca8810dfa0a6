#include "runs/identity.h"

#include "catalogue/chip.h"
#include "results/power_source.h"

#include <string.h>

/* A key that ends with a dot stands for all that start with it. */
static const struct {
    const char *key;
    enum identity_part part;
} keys[] = {
    {"device_name", IDENTITY_NAMES},
    {"board_name", IDENTITY_NAMES},
    {"platform_name", IDENTITY_PLATFORM},
    {"wave_mode", IDENTITY_PLATFORM},
    {"driver_version", IDENTITY_VERSION},
    {PROPERTY_BUILD_OPTIONS, IDENTITY_EXPERIMENT},
    {PROPERTY_KERNELS, IDENTITY_EXPERIMENT},
    {"label", IDENTITY_SETTINGS},
    {PROPERTY_POINTS, IDENTITY_SETTINGS},
    {"compute_units", IDENTITY_SETTINGS},
    {"cache_bytes", IDENTITY_SETTINGS},
    {"env.", IDENTITY_SETTINGS},
    {"revision.", IDENTITY_REVISIONS},
    {"started_utc", IDENTITY_START},
    {"seed", IDENTITY_START},
    {"versus.", IDENTITY_START},
    {"timer", IDENTITY_OUTCOME},
    {"timer.", IDENTITY_OUTCOME},
    {"timer_resolution_ns", IDENTITY_OUTCOME},
    {"load.", IDENTITY_OUTCOME},
    {"samples.", IDENTITY_OUTCOME},
};

static bool is_prefix(const char *key)
{
    return key[strlen(key) - 1] == '.';
}

unsigned identity_part_of(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (is_prefix(keys[i].key) ? text_starts_with(key, keys[i].key)
                                   : text_is_any_case(key, keys[i].key)) {
            return keys[i].part;
        }
    }
    return 0;
}

/* Among the keys that `run` has with that prefix. */
static const char *difference_under(const char *prefix, bool may_lack, const struct properties *run,
                                    const struct properties *other)
{
    for (const struct property *own = run->items; own < run->items + run->count; own++) {
        if (text_starts_with(own->key, prefix)) {
            const char *value = properties_get(other, own->key);
            if (!text_is(own->value, value) && !(may_lack && (!*value || !*own->value))) {
                return own->key;
            }
        }
    }
    return NULL;
}

const char *identity_difference(const struct properties *a, const struct properties *b,
                                unsigned parts)
{
    const char *found = NULL;
    for (size_t i = 0; !found && i < COUNT_OF(keys); i++) {
        const char *key = keys[i].key;
        bool may_lack = keys[i].part == IDENTITY_REVISIONS;
        if ((keys[i].part & parts) && is_prefix(key)) {
            found = difference_under(key, may_lack, a, b);
            found = found ? found : difference_under(key, may_lack, b, a);
        } else if (keys[i].part & parts) {
            found = text_is(properties_get(a, key), properties_get(b, key)) ? NULL : key;
        }
    }
    return found;
}

const char *identity_device_name(struct arena *arena, const struct properties *run)
{
    /* PoCL puts the name of its own driver first, and has changed that name. */
    const char *name = properties_device_title(run);
    if (text_starts_with(name, "pthread-") || text_starts_with(name, "cpu-")) {
        name = strchr(name, '-') + 1;
    }
    /* Mesa adds the chip and its own versions in brackets. */
    const char *brackets = strstr(name, " (");
    while (brackets && text_starts_with(brackets, " (TM)")) {
        brackets = strstr(brackets + 1, " (");
    }
    bool is_mesa = brackets && (strstr(brackets, "LLVM") || strstr(brackets, "DRM"));
    return text_one_line(arena, name, is_mesa ? (size_t)(brackets - name) : strlen(name));
}

/* Many different chips go by "AMD Radeon Graphics", so the chip counts too, where it is known. */
const char *identity_device(struct arena *arena, const struct properties *run)
{
    struct arena scratch = {0};
    struct properties chip = chip_identify(&scratch, run);
    const char *text = text_format(&scratch, "%s\n%s", identity_device_name(&scratch, run),
                                   properties_get(&chip, "chip"));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].part == IDENTITY_PLATFORM) {
            text = text_format(&scratch, "%s\n%s", text, properties_get(run, keys[i].key));
        }
    }
    text = text_copy(arena, text);
    arena_free(&scratch);
    return text;
}

/* Many machines don't say what they run on, and nor do older runs, so only a battery sets a run
 * apart. */
bool identity_same_set_up(const struct properties *a, const struct properties *b)
{
    return *properties_get(a, "device_name") &&
           power_source_is_battery(a) == power_source_is_battery(b) &&
           !identity_difference(a, b,
                                IDENTITY_REPORTED_DEVICE | IDENTITY_VERSION | IDENTITY_EXPERIMENT |
                                    IDENTITY_SETTINGS | IDENTITY_REVISIONS);
}

bool identity_same_run(const struct properties *a, const struct properties *b)
{
    return *properties_get(a, "started_utc") && !identity_difference(a, b, IDENTITY_RUN);
}
