#include "results/samples.h"

#include "results/curves.h"
#include "results/migrate.h"
#include "results/schema.h"

#include <math.h>

static const char *fault(const void *record)
{
    const struct sample *sample = record;
    if (*sample->label.series && isnan(sample->label.x)) {
        return "x is empty";
    }
    if (sample->visit < 1 || sample->visit > CURVES_MAX_VISITS) {
        return "visit is out of range";
    }
    if (sample->status != STATUS_OK) {
        return status_has_value(sample->status) ? "a sample cannot be noisy" : NULL;
    }
    if (!*sample->label.series || !*sample->label.y_unit) {
        return "series or y_unit is empty";
    }
    if (!isnan(sample->reading)) {
        return sample->reading > 0 ? NULL : "a reading must be above 0";
    }
    bool usable = sample->brief.work > 0 && sample->full.work > sample->brief.work &&
                  sample->brief.host_ns > 0 && sample->full.host_ns > 0;
    return usable ? NULL : "a timing or its work is missing or out of range";
}

#define AT(member) offsetof(struct sample, member)

static const struct column columns[] = {
    {"probe", AT(probe), COLUMN_NAME, true},
    {"series", AT(label.series), COLUMN_NAME, true},
    {"x", AT(label.x), COLUMN_NUMBER, true},
    {"x_unit", AT(label.x_unit), COLUMN_TEXT, true},
    {"y_unit", AT(label.y_unit), COLUMN_TEXT, true},
    {"baseline", AT(label.baseline), COLUMN_NAME, true},
    {"baseline_x", AT(label.baseline_x), COLUMN_NUMBER, true},
    {"round", AT(round), COLUMN_NUMBER, false},
    {"items", AT(items), COLUMN_NUMBER, false},
    {"group_items", AT(group_items), COLUMN_NUMBER, false},
    {"brief_work", AT(brief.work), COLUMN_NUMBER, true},
    {"brief_host_ns", AT(brief.host_ns), COLUMN_NUMBER, true},
    {"brief_event_ns", AT(brief.event_ns), COLUMN_NUMBER, false},
    {"full_work", AT(full.work), COLUMN_NUMBER, true},
    {"full_host_ns", AT(full.host_ns), COLUMN_NUMBER, true},
    {"full_event_ns", AT(full.event_ns), COLUMN_NUMBER, false},
    {"status", AT(status), COLUMN_STATUS, true},
    {"note", AT(note), COLUMN_TEXT, false},
    {"reading", AT(reading), COLUMN_NUMBER, false},
    {"reference_ns", AT(reference_ns), COLUMN_NUMBER, false},
    {"other_load", AT(other_load), COLUMN_NUMBER, false},
    {"reference_cycles", AT(reference_cycles), COLUMN_NUMBER, false},
    {"kernel", AT(kernel.description), COLUMN_ADDED_TEXT, false},
    {"edited", AT(kernel.is_edited), COLUMN_FLAG, false},
    {"unproven", AT(kernel.is_unproven), COLUMN_FLAG, false},
    {"visit", AT(visit), COLUMN_NUMBER, false},
    {"same_as", AT(label.same_as), COLUMN_NAME, false},
    {"rival_brief_ns", AT(rival_brief_ns), COLUMN_NUMBER, false},
    {"rival_full_ns", AT(rival_full_ns), COLUMN_NUMBER, false},
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct sample), fault,
                                     NULL};

struct sample sample_without_timings(const char *probe, const struct point_label *label,
                                     enum status status, const char *note)
{
    const struct timing none = {NAN, NAN, NAN};
    struct sample sample = {
        .probe = probe,
        .label = label ? *label : (struct point_label){"", NAN, "", "", "", NAN, ""},
        .visit = NAN,
        .round = NAN,
        .items = NAN,
        .group_items = NAN,
        .brief = none,
        .full = none,
        .status = status,
        .note = note,
        .reading = NAN,
        .reference_ns = NAN,
        .other_load = NAN,
        .reference_cycles = NAN,
        .rival_brief_ns = NAN,
        .rival_full_ns = NAN,
        .kernel.description = "",
    };
    sample.label.same_as = "";
    return sample;
}

bool sample_is_borrowed(const struct sample *sample)
{
    return sample->label.same_as && *sample->label.same_as;
}

bool samples_read(struct arena *arena, const char *path, struct samples *samples,
                  struct error *error)
{
    void *records;
    bool done = schema_read(arena, &schema, (struct csv_input){path, NULL}, &records,
                            &samples->count, error);
    samples->items = records;
    for (size_t i = 0; done && i < samples->count; i++) {
        struct sample *sample = &samples->items[i];
        if (!sample->kernel.description) {
            sample->kernel =
                migrate_kernel_facts(arena, sample->status == STATUS_OK ? sample->note : "", true);
        }
    }
    return done;
}

bool samples_write(const struct samples *samples, const char *path, struct error *error)
{
    return schema_write(&schema, samples->items, samples->count, path, error);
}
