/* `history`. */
#include "analysis/selection.h"
#include "base/file.h"
#include "base/platform.h"
#include "cli/commands.h"
#include "report/trends.h"

#include <string.h>

/* What goes to the standard output, and what to the file; either may be NULL. */
struct outputs {
    trends_form *printed;
    trends_form *written;
};

/* A file's ending decides its form. Without a known one, --csv or --json does. */
static bool choose_outputs(const struct options *options, struct outputs *outputs,
                           struct error *error)
{
    static const struct {
        const char *ending;
        trends_form *form;
    } forms[] = {{".html", trends_print_html},
                 {".htm", trends_print_html},
                 {".svg", trends_print_svg},
                 {".csv", trends_print_csv},
                 {".json", trends_print_json}};
    trends_form *data = options->csv ? trends_print_csv : options->json ? trends_print_json : NULL;
    *outputs = (struct outputs){data ? data : trends_print, NULL};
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

static bool check_replaceable(struct arena *arena, const char *path, const char *text,
                              struct error *error)
{
    char *old;
    size_t size_bytes;
    if (platform_path_kind(path) == PATH_MISSING ||
        (file_read(arena, path, &old, &size_bytes, &(struct error){0}) &&
         (size_bytes == 0 || strncmp(old, text, TRENDS_OPENING_BYTES) == 0))) {
        return true;
    }
    error_set(error, EXIT_BAD_INPUT, "%s exists, and is not such a history, so it is left as it is",
              path);
    return error_hint(error, "move it away, or name a new file");
}

static bool write_file(struct arena *arena, const char *path, trends_form *form,
                       const struct histories *histories, struct error *error)
{
    struct draft draft;
    char *opening;
    size_t size_bytes;
    if (!draft_open(arena, path, &draft, error)) {
        return false;
    }
    form(arena, histories, draft.stream);
    if (!draft_read(arena, &draft, &opening, &size_bytes, error) ||
        !check_replaceable(arena, path, opening, error)) {
        draft_discard(&draft);
        return false;
    }
    return draft_commit(&draft, error);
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
        fprintf(stderr, "The history is in %s\n", text_clean(arena, options->output));
    } else if (outputs.printed == trends_print && options->only.count == 0) {
        puts("\nFor charts, add -o history.html. To follow curve points too, name them with "
             "--only.");
    }
    return EXIT_DONE;
}
