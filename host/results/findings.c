#include "results/findings.h"

#include "results/next_run.h"
#include "results/schema.h"
#include "results/units.h"

#include <math.h>

static const char *fault(const void *record)
{
    const struct finding *finding = record;
    if (!*finding->probe || !*finding->name) {
        return "probe or finding is empty";
    }
    if (!status_has_value(finding->status)) {
        return NULL;
    }
    if (!(finding->value.value >= 0)) {
        return isnan(finding->value.value) ? "value is empty, and no status says why"
                                           : "value is below 0";
    }
    return finding->value.low > finding->value.value || finding->value.high < finding->value.value
               ? "value is outside the interval from low to high"
               : NULL;
}

#define AT(member) offsetof(struct finding, member)

static const struct column columns[] = {
    {"probe", AT(probe), COLUMN_NAME, true},
    {"finding", AT(name), COLUMN_NAME, true},
    {"value", AT(value.value), COLUMN_NUMBER, true},
    {"low", AT(value.low), COLUMN_NUMBER, false},
    {"high", AT(value.high), COLUMN_NUMBER, false},
    {"unit", AT(unit), COLUMN_TEXT, false},
    {"status", AT(status), COLUMN_STATUS, false},
    {"reported", AT(reported), COLUMN_TEXT, false},
    {"expected", AT(expected), COLUMN_TEXT, false},
    {"note", AT(note), COLUMN_TEXT, false},
    {"check", AT(check), COLUMN_NAME, false},
    {"per_clock", AT(per_clock), COLUMN_NUMBER, false},
    {"per_clock_unit", AT(per_clock_unit), COLUMN_TEXT, false},
    {"reason", AT(reason), COLUMN_NAME, false},
    {"busy", AT(is_busy), COLUMN_FLAG, false},
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct finding), fault,
                                     NULL};

static void fill(struct finding *finding, struct estimate value, enum status status,
                 const char *note)
{
    finding->value = value;
    finding->status = status;
    finding->note = note;
    finding->reason = "";
    finding->is_busy = false;
    finding->is_unconfirmed = false;
    finding->basis[0] = finding->basis[1] = (struct point_place){0};
}

void finding_answer(struct finding *finding, double value, const char *note)
{
    fill(finding, estimate_exact(value), STATUS_OK, note);
}

void finding_withhold(struct finding *finding, enum status status, const char *note)
{
    fill(finding, estimate_none(), status, note);
}

void finding_decline(struct finding *finding, const char *reason, const char *note)
{
    finding_withhold(finding, STATUS_INCONCLUSIVE, note);
    finding->reason = reason;
}

bool finding_is_absent(const struct finding *finding)
{
    return finding->status == STATUS_INCONCLUSIVE && finding->reason &&
           text_is(finding->reason, REASON_ABSENT);
}

bool finding_disagrees(const struct finding *finding)
{
    return *finding->check && !text_is(finding->check, "agrees");
}

struct findings findings_that_count(struct arena *arena, const struct findings *found)
{
    struct findings kept = {0};
    bool any_quiet = false;
    for (size_t i = 0; i < found->count; i++) {
        any_quiet |= status_has_value(found->items[i].status) && !found->items[i].is_busy;
    }
    for (size_t i = 0; i < found->count; i++) {
        if (!any_quiet || !found->items[i].is_busy || !status_has_value(found->items[i].status)) {
            *ARENA_APPEND(arena, &kept) = found->items[i];
        }
    }
    return kept;
}

static struct point_place place_of(const struct curve_point *point)
{
    return (struct point_place){point->series, point->x};
}

/* A finding is judged by its own interval, where that is not the one that its points were. */
static void judge(struct finding *finding)
{
    finding->status = status_of_estimate(finding->value, finding->is_busy);
}

void finding_from_point(struct finding *finding, const struct curve_point *point, const char *note)
{
    bool has_value = status_has_value(point->status);
    fill(finding, next_run_of(point), point->status, has_value ? note : point->note);
    finding->is_busy = point->is_busy;
    finding->basis[0] = place_of(point);
    if (has_value && point->next_run.value > 0) {
        judge(finding);
    }
    if (*point->y_unit && !text_is_any_case(point->y_unit, finding->unit)) {
        finding->unit = point->y_unit;
    }
}

const struct curve_point *finding_from_peak(struct arena *arena, struct finding *finding,
                                            const struct curves *curves, const char *series)
{
    const struct curve_point *best = curves_peak(arena, curves, series);
    if (best) {
        finding_from_point(finding, best, best->note);
    }
    return best;
}

void finding_from_ratio(struct finding *finding, const struct curve_point *numerator,
                        const struct curve_point *denominator, const char *note)
{
    if (!numerator || !denominator) {
        return;
    }
    const struct curve_point *worse =
        numerator->status > denominator->status ? numerator : denominator;
    if (!status_has_value(worse->status)) {
        finding_withhold(finding, worse->status, worse->note);
    } else if (!text_is_any_case(numerator->y_unit, denominator->y_unit)) {
        finding_withhold(finding, STATUS_INCONCLUSIVE, "the two figures have different units");
    } else {
        fill(finding, next_run_ratio(numerator, denominator), worse->status, note);
        finding->is_busy = numerator->is_busy || denominator->is_busy;
        finding->basis[0] = place_of(numerator);
        finding->basis[1] = place_of(denominator);
        if (numerator->next_run.value > 0 || denominator->next_run.value > 0) {
            judge(finding);
        }
    }
}

bool finding_is_lower_bound(const struct finding *finding)
{
    return finding->status == STATUS_OK && finding->value.low == finding->value.value &&
           isnan(finding->value.high);
}

const char *finding_in_words(struct arena *arena, const struct finding *finding)
{
    if (finding && finding_is_absent(finding)) {
        return "none";
    }
    if (!finding || !status_has_value(finding->status)) {
        return finding ? status_name(finding->status) : "not measured";
    }
    return text_join(arena, finding_is_lower_bound(finding) ? "at least" : "", " ",
                     unit_in_words(arena, finding->value.value, finding->unit));
}

bool findings_say_the_same(const struct finding *a, const struct finding *b)
{
    return a->status == b->status &&
           (!status_has_value(a->status) ||
            stats_within(a->value.value, b->value.value, SCHEMA_ROUNDING));
}

bool findings_are_alike(const struct finding *a, const struct finding *b)
{
    return text_is(a->name, b->name) && text_is(a->probe, b->probe);
}

const struct finding *findings_find(const struct findings *findings, const char *probe,
                                    const char *name)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (text_is(findings->items[i].name, name) && text_is(findings->items[i].probe, probe)) {
            return &findings->items[i];
        }
    }
    return NULL;
}

void findings_add_if_new(struct arena *arena, struct findings *findings,
                         const struct finding *finding)
{
    if (finding->name && !findings_find(findings, finding->probe, finding->name)) {
        *ARENA_APPEND(arena, findings) = *finding;
    }
}

bool findings_read_from(struct arena *arena, struct csv_input input, struct findings *findings,
                        struct error *error)
{
    const char *path = input.path;
    void *records;
    if (!schema_read_at_most(arena, &schema, input, FINDINGS_MAX, &records, &findings->count,
                             error)) {
        return false;
    }
    findings->items = records;
    for (size_t i = 0; i < findings->count; i++) {
        struct finding *finding = &findings->items[i];
        if (findings_find(findings, finding->probe, finding->name) != finding) {
            error_set(error, EXIT_BAD_INPUT, "%s has two rows for %.40s.%.40s", path,
                      finding->probe, finding->name);
            return error_hint(error, "keep each run's findings in a folder of its own");
        }
        if (!status_has_value(finding->status)) {
            finding->value = estimate_none();
        }
    }
    return true;
}

bool findings_read(struct arena *arena, const char *path, struct findings *findings,
                   struct error *error)
{
    return findings_read_from(arena, (struct csv_input){path, NULL}, findings, error);
}

void findings_round(struct findings *findings)
{
    schema_round(&schema, findings->items, findings->count);
}

struct findings findings_copy(struct arena *arena, const struct findings *findings)
{
    return (struct findings){schema_copy(arena, &schema, findings->items, findings->count),
                             findings->count};
}

const char *findings_text(struct arena *arena, const struct findings *findings)
{
    return schema_text(arena, &schema, findings->items, findings->count);
}
