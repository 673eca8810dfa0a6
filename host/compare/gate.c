#include "compare/gate.h"

#include "reduce/spells.h"
#include "runs/names.h"

/* The rows that count, by what they say of a regression. */
struct row_counts {
    size_t counts[REGRESSION_FOUND + 1];
    struct verdict_row firsts[REGRESSION_FOUND + 1];
    size_t in_common;
};

const char *gate_outcome_name(enum gate_outcome outcome)
{
    static const char *const names[] = {"good", "regression", "cannot tell"};
    return names[outcome];
}

static void count_rows(const struct verdict_rows *rows, struct row_counts *rows_seen)
{
    for (const struct verdict_row *row = rows->items; row < rows->items + rows->count; row++) {
        if (rows_seen->counts[row->regression]++ == 0) {
            rows_seen->firsts[row->regression] = *row;
        }
        rows_seen->in_common +=
            row->verdict != VERDICT_MISSING && row->verdict != VERDICT_INCOMPARABLE;
    }
}

/* Why these runs can't be trusted either way, or NULL. */
static const char *fault_in_runs(struct arena *arena, const struct pairing *pairing)
{
    for (int side = OLD; side <= NEW; side++) {
        const struct saved_runs *runs = &pairing->sides[side];
        size_t busy = 0;
        for (const struct saved_run *run = runs->items; run < runs->items + runs->count; run++) {
            if (properties_stopped_early(&run->properties)) {
                return text_format(arena, "the run in %s did not finish",
                                   text_clean(arena, run->folder));
            }
            busy += spells_filled_run(&run->properties);
        }
        if (busy > 0 && busy == runs->count) {
            return text_format(arena, "the machine was busy during every %s run",
                               side == OLD ? "old" : "new");
        }
    }
    return pairing_power_differs(pairing)
               ? "the machine was on its battery for only some of the runs"
               : NULL;
}

/* "peak.cos:1 is worse", or "peak.cos:1 and 8 more are worse". */
static const char *say_of(struct arena *arena, const struct row_counts *rows_seen,
                          enum regression regression, const char *state)
{
    const struct verdict_row *first = &rows_seen->firsts[regression];
    size_t more = rows_seen->counts[regression] - 1;
    return text_format(arena, "%s.%s %s %s", first->probe, first->name,
                       more ? text_format(arena, "and %zu more are", more) : "is",
                       more ? state : verdict_name(first->verdict));
}

static void decide(struct arena *arena, const struct row_counts *rows_seen, const char *fault,
                   const char *lost_device, struct gate *gate)
{
    gate->outcome = GATE_CANNOT_TELL;
    if (fault) {
        gate->reason = fault;
    } else if (rows_seen->counts[REGRESSION_FOUND]) {
        gate->outcome = GATE_REGRESSION;
        gate->reason = say_of(arena, rows_seen, REGRESSION_FOUND, "worse or broken");
    } else if (lost_device) {
        gate->reason = text_format(arena, "the new side has no run of %s", lost_device);
    } else if (rows_seen->counts[REGRESSION_POSSIBLE]) {
        gate->reason =
            text_format(arena, "%s, which may hide a loss",
                        say_of(arena, rows_seen, REGRESSION_POSSIBLE, "unclear or incomparable"));
    } else if (!rows_seen->counts[REGRESSION_RULED_OUT]) {
        gate->reason = "nothing that counts can be judged on both sides";
    } else {
        gate->outcome = GATE_GOOD;
        gate->reason = "nothing that counts is worse or broken, and no loss can be hidden in noise";
    }
}

struct gate gate_judge(struct arena *arena, const struct pairings *pairings,
                       const struct compare_scope *scope, bool counts_points)
{
    struct gate gate = {.scope = *scope, .counts_points = counts_points};
    struct row_counts rows_seen = {0};
    const char *fault = NULL;
    const char *lost_device = NULL;
    for (size_t i = 0; i < pairings->count; i++) {
        const struct pairing *pairing = &pairings->items[i];
        struct device_comparison *comparison = ARENA_APPEND(arena, &gate);
        *comparison = (struct device_comparison){pairing, rows_for_findings(arena, pairing, scope),
                                                 rows_for_points(arena, pairing, scope)};
        count_rows(&comparison->findings, &rows_seen);
        if (counts_points) {
            count_rows(&comparison->points, &rows_seen);
        }
        fault = fault ? fault : fault_in_runs(arena, pairing);
        if (pairing->sides[NEW].count == 0) {
            lost_device = names_full(arena, pairing->sides[OLD].items);
        }
    }
    gate.in_common = rows_seen.in_common;
    gate.regressions = rows_seen.counts[REGRESSION_FOUND];
    decide(arena, &rows_seen, fault, lost_device, &gate);
    return gate;
}
