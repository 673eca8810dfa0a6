#include "compare/gate.h"

#include "compare/asked.h"
#include "compare/selection.h"
#include "reduce/spells.h"

/* The rows that count, by what they say of a regression. */
struct row_counts {
    size_t counts[REGRESSION_FOUND + 1];
    struct verdict_row firsts[REGRESSION_FOUND + 1];
    size_t judged;
};

bool gate_lets_pass(const struct gate *gate)
{
    return gate->regressions == 0 && !gate->gap.reason;
}

const char *gate_outcome_name(enum gate_outcome outcome)
{
    static const char *const names[] = {"good", "regression", "cannot tell"};
    return names[outcome];
}

/* A verdict on the values says nothing of failures, nor of a figure that a probe no longer gives.
 */
static enum regression regression_in(const struct pairing *pairing, const struct verdict_row *row)
{
    bool has_gone = !row->point && !row->sides[NEW].name &&
                    status_has_value(row->sides[OLD].status) &&
                    probe_finding_precision(&row->sides[OLD]) == PRECISION_CONTINUOUS &&
                    asked_for_whole_probe(&pairing->sides[NEW], row->probe);
    return row->regression != REGRESSION_FOUND && (row->fails_more_often || has_gone)
               ? REGRESSION_POSSIBLE
               : row->regression;
}

static void count_rows(const struct pairing *pairing, struct verdict_rows *rows, struct gate *gate,
                       struct row_counts *rows_seen)
{
    for (struct verdict_row *row = rows->items; row < rows->items + rows->count; row++) {
        row->counts = !row->point || gate->counts_points ||
                      selection_names_point(&gate->scope.only, row->probe, row->point);
        if (!row->counts) {
            continue;
        }
        enum regression regression = regression_in(pairing, row);
        if (rows_seen->counts[regression]++ == 0) {
            rows_seen->firsts[regression] = *row;
        }
        rows_seen->judged += row->is_judged;
        if (row->is_judged || row->verdict == VERDICT_SAME) {
            gate->compared++;
        } else {
            gate->not_compared++;
        }
    }
}

static void drop_rows_left_out(const struct pairing *pairing, struct verdict_rows *rows)
{
    bool chose[] = {asked_only_for_points(&pairing->sides[OLD]),
                    asked_only_for_points(&pairing->sides[NEW])};
    size_t kept = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const struct verdict_row *row = &rows->items[i];
        if ((row->sides[OLD].name || !chose[OLD]) && (row->sides[NEW].name || !chose[NEW])) {
            rows->items[kept++] = *row;
        }
    }
    rows->count = kept;
}

/* Why the machine may have caused a change or hidden one, or NULL. Sides that took turns have met
 * the same machine. */
static const char *fault_in_machine(struct arena *arena, const struct pairing *pairing)
{
    for (int side = OLD; side <= NEW && !pairing->took_turns; side++) {
        const struct saved_runs *runs = &pairing->sides[side];
        size_t busy = 0;
        for (const struct saved_run *run = runs->items; run < runs->items + runs->count; run++) {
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
    if (more) {
        return text_format(arena, "%s.%s and %zu more are %s", first->probe, first->name, more,
                           state);
    }
    return regression == REGRESSION_POSSIBLE && first->fails_more_often
               ? text_format(arena, "%s.%s fails more often", first->probe, first->name)
               : text_format(arena, "%s.%s is %s", first->probe, first->name,
                             verdict_name(first->verdict));
}

/* A fault in the runs may feign a loss, so it comes first. A gap takes nothing from a proven one.
 */
static void decide(struct arena *arena, const struct row_counts *rows_seen, const char *fault,
                   struct gate *gate)
{
    gate->outcome = GATE_CANNOT_TELL;
    if (fault) {
        gate->reason = fault;
    } else if (rows_seen->counts[REGRESSION_FOUND]) {
        gate->outcome = GATE_REGRESSION;
        gate->reason = say_of(arena, rows_seen, REGRESSION_FOUND, "worse or broken");
    } else if (gate->gap.reason) {
        gate->reason = gate->gap.reason;
    } else if (rows_seen->counts[REGRESSION_POSSIBLE]) {
        gate->reason = text_format(arena, "%s, which may hide a loss",
                                   say_of(arena, rows_seen, REGRESSION_POSSIBLE, "in doubt"));
    } else if (!rows_seen->counts[REGRESSION_RULED_OUT]) {
        gate->reason = gaps_nothing_judged().reason;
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
    for (size_t i = 0; i < pairings->count; i++) {
        const struct pairing *pairing = &pairings->items[i];
        struct device_comparison *comparison = ARENA_APPEND(arena, &gate);
        *comparison = (struct device_comparison){pairing, rows_for_findings(arena, pairing, scope),
                                                 rows_for_points(arena, pairing, scope)};
        count_rows(pairing, &comparison->findings, &gate, &rows_seen);
        count_rows(pairing, &comparison->points, &gate, &rows_seen);
        struct gap unfinished = gaps_in_runs(arena, pairing);
        if (!gate.gap.reason) {
            gate.gap =
                unfinished.reason ? unfinished : gaps_in_rows(arena, comparison, &scope->only);
        }
        if (!fault) {
            fault = unfinished.reason ? unfinished.reason : fault_in_machine(arena, pairing);
        }
        drop_rows_left_out(pairing, &comparison->findings);
        drop_rows_left_out(pairing, &comparison->points);
    }
    if (!gate.gap.reason && rows_seen.judged == 0) {
        gate.gap = gaps_nothing_judged();
    }
    gate.regressions = rows_seen.counts[REGRESSION_FOUND];
    decide(arena, &rows_seen, fault, &gate);
    return gate;
}
