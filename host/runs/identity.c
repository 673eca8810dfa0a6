#include "runs/identity.h"

#include "base/stats.h"
#include "catalogue/chip.h"
#include "probe/traits.h"
#include "results/card.h"
#include "results/power_source.h"

#include <string.h>

/* The size that a driver reports may leave out what is reserved or in use. The closest sizes in
 * which one card is sold are 10 and 12 GiB. */
#define SAME_MEMORY_FACTOR 1.15

/* A clock that differs by less than this moves no figure beyond its interval. */
#define SAME_CLOCK_FACTOR 1.01

#define VARIABLES "env."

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
    {PROPERTY_OPENGL_DRIVER, IDENTITY_VERSION},
    {PROPERTY_BUILD_OPTIONS, IDENTITY_EXPERIMENT},
    {PROPERTY_KERNELS, IDENTITY_EXPERIMENT},
    {"label", IDENTITY_SETTINGS},
    {PROPERTY_POINTS, IDENTITY_POINTS},
    {"compute_units", IDENTITY_SETTINGS},
    {"cache_bytes", IDENTITY_SETTINGS},
    {VARIABLES, IDENTITY_SETTINGS},
    {"revision.", IDENTITY_REVISIONS},
    {"started_utc", IDENTITY_START},
    {"seed", IDENTITY_START},
    {"versus.", IDENTITY_START},
    {PROPERTY_DEVICE_INDEX, IDENTITY_START},
    {PROPERTY_DEVICE_ADDRESS, IDENTITY_CARD},
    {PROPERTY_LIKE_CARD, IDENTITY_CARD},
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

bool identity_may_be_missing(const char *key)
{
    return identity_part_of(key) == IDENTITY_REVISIONS || text_is(key, PROPERTY_OPENGL_DRIVER) ||
           text_has_word(PROPERTY_DEVICE_INDEX " " PROPERTY_DEVICE_ADDRESS
                                               " clock_mhz global_memory_bytes os",
                         key);
}

static bool have_same(const struct properties *a, const struct properties *b, const char *key)
{
    return text_is(properties_get(a, key), properties_get(b, key));
}

static bool both_have(const struct properties *a, const struct properties *b, const char *key)
{
    return *properties_get(a, key) && *properties_get(b, key);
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
    if (properties_took_turns(a) && properties_took_turns(b)) {
        parts &= ~(unsigned)IDENTITY_POINTS;
    }
    for (size_t i = 0; !found && i < COUNT_OF(keys); i++) {
        const char *key = keys[i].key;
        bool may_lack = keys[i].part == IDENTITY_REVISIONS;
        if ((keys[i].part & parts) && is_prefix(key)) {
            found = difference_under(key, may_lack, a, b);
            found = found ? found : difference_under(key, may_lack, b, a);
        } else if (keys[i].part & parts) {
            bool is_excused = text_is(key, PROPERTY_OPENGL_DRIVER) && !both_have(a, b, key);
            found = is_excused || have_same(a, b, key) ? NULL : key;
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

bool identity_same_card(const struct properties *a, const struct properties *b)
{
    return have_same(a, b,
                     both_have(a, b, PROPERTY_DEVICE_ADDRESS) ? PROPERTY_DEVICE_ADDRESS
                                                              : PROPERTY_LIKE_CARD);
}

/* A driver that has no figure reports 0. */
static bool are_near(const struct properties *a, const struct properties *b, const char *key,
                     double factor)
{
    double first = properties_number(a, key);
    double second = properties_number(b, key);
    return first <= 0 || second <= 0 || stats_within(first, second, factor);
}

/* A CPU's driver may report the clock of the moment, and a share of the host's memory. */
bool identity_same_variant(const struct properties *a, const struct properties *b)
{
    return traits_is_cpu(a) || traits_is_cpu(b) ||
           (are_near(a, b, "clock_mhz", SAME_CLOCK_FACTOR) &&
            are_near(a, b, "global_memory_bytes", SAME_MEMORY_FACTOR));
}

bool identity_same_system(const struct properties *a, const struct properties *b)
{
    return !both_have(a, b, "os") || have_same(a, b, "os");
}

/* Many machines don't say what they run on, and nor do older runs, so only a battery sets a run
 * apart. */
bool identity_same_conditions(const struct properties *a, const struct properties *b)
{
    return !identity_difference(a, b, IDENTITY_VERSION) && identity_same_system(a, b) &&
           power_source_is_battery(a) == power_source_is_battery(b) &&
           !difference_under(VARIABLES, false, a, b) && !difference_under(VARIABLES, false, b, a);
}

/* The label and the card come first, since they alone set most of a fleet's runs apart. */
bool identity_same_set_up(const struct properties *a, const struct properties *b)
{
    return have_same(a, b, "label") && identity_same_card(a, b) &&
           *properties_get(a, "device_name") && identity_same_variant(a, b) &&
           identity_same_conditions(a, b) && properties_took_turns(a) == properties_took_turns(b) &&
           !identity_difference(a, b,
                                IDENTITY_REPORTED_DEVICE | IDENTITY_EXPERIMENT | IDENTITY_SETTINGS |
                                    IDENTITY_POINTS | IDENTITY_REVISIONS);
}

bool identity_same_run(const struct properties *a, const struct properties *b)
{
    return *properties_get(a, "started_utc") && have_same(a, b, "label") &&
           !identity_difference(a, b, IDENTITY_RUN);
}
