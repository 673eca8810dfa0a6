/* `compare`. */
#include "base/screen.h"
#include "changes/compare_data.h"
#include "changes/compare_markdown.h"
#include "changes/compare_output.h"
#include "cli/commands.h"
#include "compare/matching.h"
#include "compare/selection.h"

static bool read_pairings(struct arena *arena, const struct options *options, const char *old,
                          const char *new, struct pairings *pairings, struct error *error)
{
    struct saved_runs sides[2] = {0};
    if (!command_read_runs(arena, old, &sides[OLD], error) ||
        !command_read_runs(arena, new, &sides[NEW], error)) {
        return false;
    }
    struct saved_runs both =
        pairing_runs(arena, &(struct pairing){.sides = {sides[OLD], sides[NEW]}});
    return matching_pair_up(arena, sides, pairings, error) &&
           selection_check(&options->only, &both, error);
}

static void print(struct arena *arena, const struct options *options, const struct gate *gate)
{
    for (size_t i = 0; (options->csv || options->json) && i < gate->count; i++) {
        compare_print_notices(arena, gate->items[i].pairing, stderr);
    }
    if (options->json) {
        puts(compare_json(arena, gate));
    } else if (options->csv) {
        compare_print_csv(arena, gate, stdout);
    } else if (options->markdown) {
        compare_print_markdown(arena, gate, stdout);
    } else {
        compare_print(arena, gate, stdout);
    }
    if (options->bisect) {
        screen_print(options->csv || options->json || options->markdown ? stderr : stdout,
                     "\nFor bisecting: %s, since %s.", gate_outcome_name(gate->outcome),
                     gate->reason);
    }
}

static enum exit_status status_for(const struct options *options, const struct gate *gate,
                                   struct error *error)
{
    static const enum exit_status for_bisecting[] = {[GATE_GOOD] = EXIT_DONE,
                                                     [GATE_REGRESSION] = EXIT_PROBE_FAILED,
                                                     [GATE_CANNOT_TELL] = EXIT_CANNOT_TELL};
    enum exit_status status = EXIT_DONE;
    if (options->bisect) {
        status = for_bisecting[gate->outcome];
    } else if (options->fail_on_regression && !gate_lets_pass(gate)) {
        status = gate->regressions ? EXIT_PROBE_FAILED : EXIT_BAD_INPUT;
    }
    if (status > EXIT_PROBE_FAILED && gate->gap.reason) {
        error_set(error, status, "the comparison is incomplete, since %s", gate->gap.reason);
        error_hint(error, "%s", gate->gap.hint);
    }
    return status;
}

enum exit_status command_compare_folders(struct arena *arena, const struct options *options,
                                         const char *old, const char *new, struct error *error)
{
    struct pairings pairings;
    if (!read_pairings(arena, options, old, new, &pairings, error)) {
        return error->status;
    }
    struct compare_scope scope = {options->only, options->threshold_percent};
    struct gate gate = gate_judge(arena, &pairings, &scope, options->points);
    print(arena, options, &gate);
    return status_for(options, &gate, error);
}

enum exit_status command_compare(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    return command_compare_folders(arena, options, options->operands.items[OLD],
                                   options->operands.items[NEW], error);
}
