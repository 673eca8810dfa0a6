#include "results/properties.h"

#include "results/number.h"
#include "results/privacy.h"
#include "results/schema.h"

#include <string.h>
#include <time.h>

static const char *fault(const void *record)
{
    const struct property *property = record;
    double version;
    if (!text_is_any_case(property->key, "format_version")) {
        return NULL;
    }
    if (number_parse(property->value, '.', &version) != NUMBER_READ || version < 1) {
        return "format_version is not a version number";
    }
    return version > RESULT_FORMAT_VERSION
               ? "the result format is newer than this waveprobe reads; upgrade waveprobe"
               : NULL;
}

static const struct column columns[] = {
    {"key", offsetof(struct property, key), COLUMN_TEXT, true},
    {"value", offsetof(struct property, value), COLUMN_TEXT, true},
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct property), fault,
                                     NULL};

static struct property *find(const struct properties *properties, const char *key)
{
    for (size_t i = 0; i < properties->count; i++) {
        if (text_is_any_case(properties->items[i].key, key)) {
            return &properties->items[i];
        }
    }
    return NULL;
}

void properties_set(struct arena *arena, struct properties *properties, const char *key,
                    const char *value)
{
    struct property *property = find(properties, key);
    if (!property) {
        property = ARENA_APPEND(arena, properties);
    }
    *property = (struct property){text_copy(arena, key), text_copy(arena, value)};
}

const char *properties_get(const struct properties *properties, const char *key)
{
    const struct property *property = find(properties, key);
    return property ? property->value : "";
}

double properties_number(const struct properties *properties, const char *key)
{
    double value;
    return number_parse(properties_get(properties, key), '.', &value) == NUMBER_READ ? value : 0;
}

const char *properties_device_title(const struct properties *properties)
{
    const char *board = properties_get(properties, "board_name");
    return *board ? board : properties_get(properties, "device_name");
}

const char *properties_driver_title(struct arena *arena, const struct properties *properties)
{
    return text_join(arena, properties_get(properties, "platform_name"), " ",
                     properties_get(properties, "driver_version"));
}

const char *properties_second_driver(const struct properties *properties)
{
    const char *version = properties_get(properties, PROPERTY_OPENGL_DRIVER);
    return strstr(version, properties_get(properties, "driver_version")) ? "" : version;
}

const char *properties_time_now(struct arena *arena)
{
    char text[32];
    strftime(text, sizeof(text), "%Y-%m-%dT%H:%M:%SZ", gmtime(&(time_t){time(NULL)}));
    return text_copy(arena, text);
}

bool properties_chose_points(const struct properties *run, const char *probe)
{
    for (const char *word = properties_get(run, PROPERTY_POINTS); *word;) {
        if (text_starts_with(word, probe) && word[strlen(probe)] == '.') {
            return true;
        }
        word += strcspn(word, " ");
        word += strspn(word, " ");
    }
    return false;
}

bool properties_took_turns(const struct properties *run)
{
    return *properties_get(run, PROPERTY_VERSUS_PAIR) != '\0';
}

bool properties_cover_finding(const struct properties *run, const char *probe, const char *name)
{
    if (!properties_chose_points(run, probe)) {
        return true;
    }
    struct arena arena = {0};
    bool covers = text_has_word(properties_get(run, PROPERTY_VERSUS_FINDINGS),
                                text_join(&arena, probe, ".", name));
    arena_free(&arena);
    return covers;
}

const char *properties_experiment(struct arena *arena, const struct properties *run)
{
    const char *options = properties_get(run, PROPERTY_BUILD_OPTIONS);
    const char *kernels = properties_get(run, PROPERTY_KERNELS);
    return text_join(arena, *options ? text_format(arena, "built with %s", options) : "", ", ",
                     *kernels ? text_format(arena, "with %s", kernels) : "");
}

bool properties_stopped_early(const struct properties *run)
{
    const char *outcome = properties_get(run, "outcome");
    return text_is_any_case(outcome, "interrupted") || text_is_any_case(outcome, "unfinished");
}

/* A probe's revision is recorded as it starts, so the last of them names the probe. */
bool properties_cut_off(const struct properties *run, const char *probe)
{
    static const char prefix[] = "revision.";
    const char *last = "";
    for (size_t i = 0; i < run->count; i++) {
        last =
            text_starts_with(run->items[i].key, prefix) ? run->items[i].key + strlen(prefix) : last;
    }
    return text_is_any_case(properties_get(run, "outcome"), "interrupted") &&
           text_is_any_case(last, probe);
}

/* A run may have been stored with a path or a host, and may now go into a report. */
static void hide_private_values(struct arena *arena, struct properties *run)
{
    static const char prefix[] = "env.";
    for (size_t i = 0; i < run->count; i++) {
        struct property *property = &run->items[i];
        struct arena scratch = {0};
        const char *value = property->value;
        if (text_is_any_case(property->key, PROPERTY_BUILD_OPTIONS)) {
            value = privacy_build_options(&scratch, value);
        } else if (text_starts_with(text_lower(&scratch, property->key), prefix)) {
            value = privacy_variable(&scratch, property->key + strlen(prefix), value);
        }
        property->value = value == property->value ? value : text_copy(arena, value);
        arena_free(&scratch);
    }
}

bool properties_read_from(struct arena *arena, struct csv_input input,
                          struct properties *properties, struct error *error)
{
    void *records;
    bool done = schema_read_at_most(arena, &schema, input, PROPERTIES_MAX, &records,
                                    &properties->count, error);
    properties->items = records;
    hide_private_values(arena, properties);
    return done;
}

bool properties_read(struct arena *arena, const char *path, struct properties *properties,
                     struct error *error)
{
    return properties_read_from(arena, (struct csv_input){path, NULL}, properties, error);
}

struct properties properties_copy(struct arena *arena, const struct properties *properties)
{
    return (struct properties){schema_copy(arena, &schema, properties->items, properties->count),
                               properties->count};
}

const char *properties_text(struct arena *arena, const struct properties *properties)
{
    return schema_text(arena, &schema, properties->items, properties->count);
}

bool properties_write(const struct properties *properties, const char *path, struct error *error)
{
    return schema_write(&schema, properties->items, properties->count, path, error);
}
