/* `compare`. */
#include "changes/compare_data.h"
#include "changes/compare_output.h"
#include "cli/commands.h"
#include "compare/selection.h"

static bool read_pairings(struct arena *arena, const struct options *options,
                          struct pairings *pairings, struct error *error)
{
    struct saved_runs sides[2] = {0};
    if (!command_read_runs(arena, options->operands.items[OLD], &sides[OLD], error) ||
        !command_read_runs(arena, options->operands.items[NEW], &sides[NEW], error)) {
        return false;
    }
    struct saved_runs both =
        pairing_runs(arena, &(struct pairing){.sides = {sides[OLD], sides[NEW]}});
    return pairings_make(arena, sides, pairings, error) &&
           selection_check(&options->only, &both, error);
}

/* A gate that has compared nothing must not let a driver pass. */
static bool check_something_counts(const struct gate *gate, struct error *error)
{
    if (gate->in_common > 0) {
        return true;
    }
    error_set(error, EXIT_BAD_INPUT, "the two sides have no %s in common that can be compared%s",
              gate->counts_points ? "finding or point" : "finding",
              gate->scope.only.count ? " among those that --only names" : "");
    return error_hint(error, "both must run the same probes, in the same revisions%s",
                      gate->counts_points ? "" : "; curve points count only with --points");
}

static void print(struct arena *arena, const struct options *options, const struct gate *gate)
{
    for (size_t i = 0; (options->csv || options->json) && i < gate->count; i++) {
        compare_print_notices(gate->items[i].pairing, stderr);
    }
    if (options->json) {
        puts(compare_json(arena, gate));
    } else if (options->csv) {
        compare_print_csv(arena, gate, stdout);
    } else {
        compare_print(arena, gate, stdout);
    }
    if (options->bisect) {
        fprintf(options->csv || options->json ? stderr : stdout, "\nFor bisecting: %s, since %s.\n",
                gate_outcome_name(gate->outcome), gate->reason);
    }
}

enum exit_status command_compare(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    static const enum exit_status for_bisecting[] = {[GATE_GOOD] = EXIT_DONE,
                                                     [GATE_REGRESSION] = EXIT_PROBE_FAILED,
                                                     [GATE_CANNOT_TELL] = EXIT_CANNOT_TELL};
    struct pairings pairings;
    if (!read_pairings(arena, options, &pairings, error)) {
        return error->status;
    }
    struct compare_scope scope = {options->only, options->threshold_percent};
    struct gate gate = gate_judge(arena, &pairings, &scope, options->points);
    if ((options->fail_on_regression || options->bisect) && !check_something_counts(&gate, error)) {
        return error->status;
    }
    print(arena, options, &gate);
    if (options->bisect) {
        return for_bisecting[gate.outcome];
    }
    return gate.regressions && options->fail_on_regression ? EXIT_PROBE_FAILED : EXIT_DONE;
}
