#include "changes/history_data.h"

#include "base/version.h"
#include "changes/history_output.h"
#include "results/schema.h"

struct row {
    const char *device;
    const char *driver;
    const char *probe;
    const char *name;
    const char *kernel;
    const char *trend;
    double trend_percent;
    const char *version;
    const char *started_utc;
    double runs;
    struct finding merged;
    const char *since;
    const char *verdict;
    struct estimate percent;
    bool has_moved;
};

#define AT(member) offsetof(struct row, member)
static const struct column columns[] = {
    {"device", AT(device), COLUMN_TEXT, true},
    {"driver", AT(driver), COLUMN_TEXT, true},
    {"probe", AT(probe), COLUMN_TEXT, true},
    {"finding", AT(name), COLUMN_TEXT, true},
    {"kernel", AT(kernel), COLUMN_TEXT, true},
    {"trend", AT(trend), COLUMN_TEXT, true},
    {"trend_percent", AT(trend_percent), COLUMN_NUMBER, true},
    {"version", AT(version), COLUMN_TEXT, true},
    {"started_utc", AT(started_utc), COLUMN_TEXT, true},
    {"runs", AT(runs), COLUMN_NUMBER, true},
    {"value", AT(merged.value.value), COLUMN_NUMBER, true},
    {"low", AT(merged.value.low), COLUMN_NUMBER, true},
    {"high", AT(merged.value.high), COLUMN_NUMBER, true},
    {"unit", AT(merged.unit), COLUMN_TEXT, true},
    {"status", AT(merged.status), COLUMN_STATUS, true},
    {"since", AT(since), COLUMN_TEXT, true},
    {"verdict", AT(verdict), COLUMN_TEXT, true},
    {"change_percent", AT(percent.value), COLUMN_NUMBER, true},
    {"change_low", AT(percent.low), COLUMN_NUMBER, true},
    {"change_high", AT(percent.high), COLUMN_NUMBER, true},
    {"moved", AT(has_moved), COLUMN_FLAG, true},
};

/* The first columns are alike in all of a trend's rows, so JSON gives them once. */
enum {
    DEVICE_COLUMNS = 2,
    TREND_COLUMNS = 5,
    SHARED_COLUMNS = DEVICE_COLUMNS + TREND_COLUMNS,
};

static struct schema schema_of(size_t first, size_t count)
{
    return (struct schema){columns + first, count, sizeof(struct row), NULL, NULL};
}

struct rows {
    struct row *items;
    size_t count;
};

static void add_rows(struct arena *arena, const struct version_list *versions,
                     const struct trend *trend, struct rows *rows)
{
    const char *kernel = trend->point ? trend->point->kernel.description : "";
    for (const struct version_value *one = trend->items; one < trend->items + trend->count; one++) {
        const struct version *version = &versions->items[one->version];
        *ARENA_APPEND(arena, rows) = (struct row){
            versions->device,
            versions->driver,
            trend->probe,
            trend->name,
            kernel,
            history_verdict(trend),
            (trend->overall ? trend->overall->percent : estimate_none()).value,
            version->name,
            properties_get(&version->merged.properties, "started_utc"),
            (double)version->merged.repeat_count,
            one->merged,
            one->step ? versions->items[one->since].name : "",
            one->step ? verdict_name(one->step->verdict) : "",
            one->step ? one->step->percent : estimate_none(),
            version_value_has_moved(one),
        };
    }
}

void history_print_csv(struct arena *arena, const struct histories *histories, FILE *stream)
{
    struct rows rows = {0};
    for (const struct history *one = histories->items; one < histories->items + histories->count;
         one++) {
        for (size_t t = 0; t < one->count; t++) {
            add_rows(arena, one->versions, &one->items[t], &rows);
        }
    }
    struct schema schema = schema_of(0, COUNT_OF(columns));
    schema_print(&schema, rows.items, rows.count, stream);
}

static void add_trend(cJSON *object, const struct version_list *versions, const struct trend *trend)
{
    struct arena arena = {0};
    struct rows rows = {0};
    struct text_list moved_at = {0};
    add_rows(&arena, versions, trend, &rows);
    for (size_t i = 0; i < rows.count; i++) {
        if (rows.items[i].has_moved) {
            *ARENA_APPEND(&arena, &moved_at) = rows.items[i].version;
        }
    }
    struct schema own = schema_of(DEVICE_COLUMNS, TREND_COLUMNS);
    struct schema of_values = schema_of(SHARED_COLUMNS, COUNT_OF(columns) - SHARED_COLUMNS);
    schema_fill_json(&own, rows.items, object);
    json_add_texts(object, "moved_at", &moved_at);
    schema_add_json(&of_values, rows.items, rows.count, object, "values");
    arena_free(&arena);
}

void history_print_json(struct arena *arena, const struct histories *histories, FILE *stream)
{
    cJSON *document = cJSON_CreateObject();
    json_add_text(document, "command", "waveprobe history");
    json_add_number(document, "format_version", RESULT_FORMAT_VERSION);
    json_add_text(document, "tool_version", WAVEPROBE_VERSION);
    cJSON *list = cJSON_AddArrayToObject(document, "histories");
    for (const struct history *one = histories->items; one < histories->items + histories->count;
         one++) {
        cJSON *object = json_append_object(list);
        struct text_list names = {0};
        for (size_t v = 0; v < one->versions->count; v++) {
            *ARENA_APPEND(arena, &names) = one->versions->items[v].name;
        }
        json_add_text(object, "device", one->versions->device);
        json_add_text(object, "driver", one->versions->driver);
        json_add_texts(object, "versions", &names);
        cJSON *trends = cJSON_AddArrayToObject(object, "findings");
        for (size_t t = 0; t < one->count; t++) {
            add_trend(json_append_object(trends), one->versions, &one->items[t]);
        }
    }
    fprintf(stream, "%s\n", json_finish(arena, document, true));
}
