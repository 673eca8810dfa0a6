#include "results/findings.h"

#include "results/schema.h"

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
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct finding), NULL};

static void fill(struct finding *finding, struct estimate value, enum status status,
                 const char *note)
{
    finding->value = value;
    finding->status = status;
    finding->note = note;
}

void finding_answer(struct finding *finding, double value, const char *note)
{
    fill(finding, estimate_exact(value), STATUS_OK, note);
}

void finding_withhold(struct finding *finding, enum status status, const char *note)
{
    fill(finding, estimate_none(), status, note);
}

void finding_from_point(struct finding *finding, const struct curve_point *point, const char *note)
{
    fill(finding, point->y, point->status, note);
    if (*point->y_unit && !text_is_any_case(point->y_unit, finding->unit)) {
        finding->unit = point->y_unit;
    }
}

const struct curve_point *finding_from_highest(struct finding *finding, const struct curves *curves,
                                               const char *series)
{
    const struct curve_point *best = curves_highest(curves, series);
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
    if (!text_is_any_case(numerator->y_unit, denominator->y_unit)) {
        finding_withhold(finding, STATUS_INCONCLUSIVE, "the two figures have different units");
    } else {
        fill(finding, estimate_ratio(numerator->y, denominator->y),
             status_worse(numerator->status, denominator->status), note);
    }
}

bool findings_write(const struct findings *findings, const char *path, struct error *error)
{
    return schema_write(&schema, findings->items, findings->count, path, error);
}
