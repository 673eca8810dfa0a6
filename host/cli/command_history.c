/* `history`. */
#include "base/file.h"
#include "base/screen.h"
#include "changes/history_charts.h"
#include "changes/history_data.h"
#include "changes/history_output.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "compare/selection.h"
#include "results/guard.h"

typedef void history_form(struct arena *arena, const struct histories *histories, FILE *stream);

/* What goes to the standard output, and what to the file; either may be NULL. */
struct outputs {
    history_form *printed;
    history_form *written;
};

/* A file's ending decides its form. Without a known one, --csv or --json does. */
static bool choose_outputs(const struct options *options, struct outputs *outputs,
                           struct error *error)
{
    static const struct {
        const char *ending;
        history_form *form;
    } forms[] = {{".html", history_print_html},
                 {".htm", history_print_html},
                 {".svg", history_print_svg},
                 {".csv", history_print_csv},
                 {".json", history_print_json}};
    history_form *data = options->csv    ? history_print_csv
                         : options->json ? history_print_json
                                         : NULL;
    *outputs = (struct outputs){data ? data : history_print, NULL};
    if (!options->output || text_is(options->output, "-")) {
        return true;
    }
    outputs->written = data;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (text_ends_with_any_case(options->output, forms[i].ending)) {
            outputs->written = forms[i].form;
        }
    }
    outputs->printed = outputs->written == data ? NULL : outputs->printed;
    if (!outputs->written) {
        error_set(error, EXIT_BAD_INPUT, "the name %s doesn't say what to write", options->output);
        return error_hint(error, "end it in .html or .svg for the charts, or in .csv or .json");
    }
    return true;
}

/* Its key is its own, so that a history never passes for the successor of a run's file. */
static bool write_file(struct arena *arena, const char *path, history_form *form,
                       const struct histories *histories, struct error *error)
{
    struct draft draft;
    if (!draft_open(arena, path, &draft, error)) {
        return false;
    }
    form(arena, histories, draft.stream);
    struct ledger ledger = ledger_open(arena, file_folder(arena, path));
    struct guarded_file file = {
        &ledger, path, .key = text_format(arena, "history.%s", text_clean(arena, file_name(path)))};
    bool done = guard_commit(&file, &draft, error);
    terminal_print_backups(&ledger);
    return done;
}

enum exit_status command_history(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    struct outputs outputs;
    struct saved_runs runs;
    if (!choose_outputs(options, &outputs, error) ||
        !command_read_operands(arena, options, &runs, error) ||
        !selection_check(&options->only, &runs, error)) {
        return error->status;
    }
    struct compare_scope scope = {options->only, options->threshold_percent};
    struct histories histories = histories_of(arena, &runs, &scope);
    if (histories.count == 0) {
        error_set(error, EXIT_BAD_INPUT, "these runs have no finding to follow");
        error_hint(error, "to follow curve points, name them with --only, as in --only fp64.fp32");
        return error->status;
    }
    if (outputs.written &&
        !write_file(arena, options->output, outputs.written, &histories, error)) {
        return error->status;
    }
    if (outputs.printed) {
        outputs.printed(arena, &histories, stdout);
    }
    if (outputs.written) {
        screen_print_path(stderr, "The history is in", options->output);
    } else if (outputs.printed == history_print && options->only.count == 0) {
        screen_print(
            stdout, "\nFor charts, add -o history.html. To follow curve points too, name them with "
                    "--only.");
    }
    return EXIT_DONE;
}
