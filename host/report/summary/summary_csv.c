#include "summary/summary_csv.h"

#include "results/schema.h"
#include "results/units.h"

#include <math.h>

struct answer {
    double value;
    const char *status;
};

struct row {
    const char *name;
    const char *device;
    const char *driver;
    struct answer answers[];
};

/* It is `ok` only where nothing at all is said against the value. */
static const char *status_of(struct arena *arena, const struct finding *finding)
{
    if (!status_has_value(finding->status)) {
        return finding_in_words(arena, finding);
    }
    const char *text = finding->is_busy ? "busy" : finding->status == STATUS_NOISY ? "noisy" : "";
    text = text_join(arena, text, "; ", finding_is_lower_bound(finding) ? "at least" : "");
    text = text_join(arena, text, "; ", finding_disagrees(finding) ? finding->check : "");
    return *text ? text : status_name(STATUS_OK);
}

/* A column has one unit: the finding's own, or the first run's where this version doesn't know it.
 */
static struct answer answer_of(struct arena *arena, const struct saved_run *run,
                               const struct finding *first)
{
    const struct finding *finding = findings_find(&run->findings, first->probe, first->name);
    if (!finding || !status_has_value(finding->status)) {
        return (struct answer){NAN, finding_in_words(arena, finding)};
    }
    const struct finding_kind *kind = probe_finding_kind(first);
    double factor =
        *finding->unit ? unit_factor(finding->unit, kind ? kind->unit : first->unit) : 1;
    return (struct answer){finding->value.value * factor,
                           isnan(factor) ? "other unit" : status_of(arena, finding)};
}

static struct schema schema_for(struct arena *arena, const struct findings *findings)
{
    struct {
        struct column *items;
        size_t count;
    } columns = {0};
    static const struct column first[] = {
        {"name", offsetof(struct row, name), COLUMN_TEXT, true},
        {"device", offsetof(struct row, device), COLUMN_TEXT, true},
        {"driver", offsetof(struct row, driver), COLUMN_TEXT, true}};
    for (size_t i = 0; i < COUNT_OF(first); i++) {
        *ARENA_APPEND(arena, &columns) = first[i];
    }
    size_t offset = offsetof(struct row, answers);
    for (size_t i = 0; i < findings->count; i++, offset += sizeof(struct answer)) {
        const char *name = text_join(arena, findings->items[i].probe, ".", findings->items[i].name);
        *ARENA_APPEND(arena, &columns) =
            (struct column){name, offset + offsetof(struct answer, value), COLUMN_NUMBER, true};
        *ARENA_APPEND(arena, &columns) =
            (struct column){text_format(arena, "%s.status", name),
                            offset + offsetof(struct answer, status), COLUMN_TEXT, true};
    }
    return (struct schema){columns.items, columns.count, offset, NULL, NULL};
}

void summary_csv_print(struct arena *arena, const struct setups *runs, FILE *stream)
{
    struct findings findings = saved_runs_findings(
        arena, &(struct saved_runs){.items = runs->items, .count = runs->count});
    struct schema schema = schema_for(arena, &findings);
    char *records = arena_alloc(arena, runs->count, schema.record_bytes);
    for (size_t r = 0; r < runs->count; r++) {
        const struct saved_run *run = &runs->items[r];
        struct row *row = (void *)(records + r * schema.record_bytes);
        row->name = runs->names[r];
        row->device = properties_device_title(&run->properties);
        row->driver = properties_driver_title(arena, &run->properties);
        for (size_t i = 0; i < findings.count; i++) {
            row->answers[i] = answer_of(arena, run, &findings.items[i]);
        }
    }
    schema_print(&schema, records, runs->count, stream);
}
