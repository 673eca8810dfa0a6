#include "changes/compare_data.h"

#include "base/json.h"
#include "base/version.h"
#include "changes/rerun.h"
#include "results/schema.h"
#include "runs/names.h"

#include <math.h>

struct row {
    struct verdict_row compared;
    const char *verdict;
    const char *unit;
    const char *statuses[2];
    double runs[2];
    const char *device;
    struct curve_point point;
};

struct rows {
    struct row *items;
    size_t count;
};

#define AT(member) offsetof(struct row, member)
static const struct column columns[] = {
    {"probe", AT(compared.probe), COLUMN_TEXT, true},
    {"finding", AT(compared.name), COLUMN_TEXT, true},
    {"old", AT(compared.sides[OLD].value.value), COLUMN_NUMBER, true},
    {"new", AT(compared.sides[NEW].value.value), COLUMN_NUMBER, true},
    {"change_percent", AT(compared.percent.value), COLUMN_NUMBER, true},
    {"verdict", AT(verdict), COLUMN_TEXT, true},
    {"change_low", AT(compared.percent.low), COLUMN_NUMBER, true},
    {"change_high", AT(compared.percent.high), COLUMN_NUMBER, true},
    {"unit", AT(unit), COLUMN_TEXT, true},
    {"old_status", AT(statuses[OLD]), COLUMN_TEXT, true},
    {"new_status", AT(statuses[NEW]), COLUMN_TEXT, true},
    {"old_runs", AT(runs[OLD]), COLUMN_NUMBER, true},
    {"new_runs", AT(runs[NEW]), COLUMN_NUMBER, true},
    {"device", AT(device), COLUMN_TEXT, true},
    {"note", AT(compared.note), COLUMN_TEXT, true},
    {"series", AT(point.series), COLUMN_TEXT, true},
    {"x", AT(point.x), COLUMN_NUMBER, true},
    {"x_unit", AT(point.x_unit), COLUMN_TEXT, true},
    {"kernel", AT(point.kernel.description), COLUMN_TEXT, true},
};

/* The last columns are only for points. */
#define POINT_COLUMNS 4

static struct schema schema_for(bool has_points)
{
    return (struct schema){columns, COUNT_OF(columns) - (has_points ? 0 : POINT_COLUMNS),
                           sizeof(struct row), NULL, NULL};
}

static void add_rows(struct arena *arena, const struct pairing *pairing,
                     const struct verdict_rows *list, struct rows *rows)
{
    const char *devices[2];
    for (int side = OLD; side <= NEW; side++) {
        const struct saved_runs *runs = &pairing->sides[side];
        devices[side] = runs->count ? names_full(arena, runs->items) : "";
    }
    for (const struct verdict_row *one = list->items; one < list->items + list->count; one++) {
        struct row row = {.compared = *one, .verdict = verdict_name(one->verdict), .point.x = NAN};
        for (int side = OLD; side <= NEW; side++) {
            row.runs[side] = (double)pairing->sides[side].count;
            if (one->sides[side].name) {
                row.statuses[side] = status_name(one->sides[side].status);
                row.unit = *one->sides[side].unit ? one->sides[side].unit : row.unit;
                row.device = devices[side];
            }
        }
        if (one->point) {
            row.point = *one->point;
        }
        *ARENA_APPEND(arena, rows) = row;
    }
}

void compare_print_csv(struct arena *arena, const struct gate *gate, FILE *stream)
{
    struct rows rows = {0};
    bool has_points = gate->counts_points;
    for (const struct device_comparison *one = gate->items; one < gate->items + gate->count;
         one++) {
        add_rows(arena, one->pairing, &one->findings, &rows);
        struct verdict_rows points = rows_that_count(arena, &one->points);
        add_rows(arena, one->pairing, &points, &rows);
        has_points |= points.count > 0;
    }
    struct schema schema = schema_for(has_points);
    schema_print(&schema, rows.items, rows.count, stream);
}

static void add_list(struct arena *arena, cJSON *object, const struct pairing *pairing,
                     const struct verdict_rows *list, bool has_points)
{
    struct rows rows = {0};
    struct schema schema = schema_for(has_points);
    add_rows(arena, pairing, list, &rows);
    schema_add_json(&schema, rows.items, rows.count, object, has_points ? "points" : "findings");
}

static void add_comparison(struct arena *arena, cJSON *object,
                           const struct device_comparison *comparison)
{
    const struct pairing *pairing = comparison->pairing;
    for (int side = OLD; side <= NEW; side++) {
        const struct saved_runs *runs = &pairing->sides[side];
        cJSON *about = cJSON_AddObjectToObject(object, side == OLD ? "old" : "new");
        json_add_text(about, "name", runs->count ? names_full(arena, runs->items) : "");
        json_add_number(about, "runs", (double)runs->count);
    }
    cJSON *list = cJSON_AddArrayToObject(object, "differences");
    struct pairing_differences differences = pairing_differences(arena, pairing);
    for (size_t i = 0; i < differences.count; i++) {
        cJSON *entry = json_append_object(list);
        json_add_text(entry, "key", differences.items[i].key);
        json_add_text(entry, "old", differences.items[i].values[OLD]);
        json_add_text(entry, "new", differences.items[i].values[NEW]);
    }
    add_list(arena, object, pairing, &comparison->findings, false);
    add_list(arena, object, pairing, &comparison->points, true);
    json_add_text(object, "rerun_moved", rerun_what_moved(arena, comparison));
    json_add_text(object, "rerun_unclear", rerun_what_is_unclear(arena, comparison));
}

const char *compare_json(struct arena *arena, const struct gate *gate)
{
    cJSON *document = cJSON_CreateObject();
    json_add_number(document, "format_version", RESULT_FORMAT_VERSION);
    json_add_text(document, "tool_version", WAVEPROBE_VERSION);
    json_add_text(document, "outcome", gate_outcome_name(gate->outcome));
    json_add_text(document, "reason", gate->reason);
    json_add_number(document, "regressions", (double)gate->regressions);
    json_add_number(document, "compared", (double)gate->compared);
    json_add_number(document, "not_compared", (double)gate->not_compared);
    json_add_text(document, "incomplete", gate->gap.reason);
    cJSON_AddBoolToObject(document, "points_count", gate->counts_points);
    json_add_number(document, "threshold_percent", gate->scope.threshold_percent);
    json_add_texts(document, "only", &gate->scope.only);
    cJSON *list = cJSON_AddArrayToObject(document, "comparisons");
    for (size_t i = 0; i < gate->count; i++) {
        add_comparison(arena, json_append_object(list), &gate->items[i]);
    }
    return json_finish(arena, document, true);
}
