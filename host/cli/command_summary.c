/* `summary`. */
#include "cli/commands.h"
#include "cli/terminal.h"
#include "summary/summary_forms.h"

void command_print_summary(const struct saved_runs *runs)
{
    summary_print(runs, terminal_has_colour(stdout) ? SUMMARY_IN_COLOUR : SUMMARY_TEXT, stdout);
}

enum exit_status command_summary(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    struct saved_runs runs;
    if (!command_read_operands(arena, options, &runs, error)) {
        return error->status;
    }
    if (!options->markdown && !options->bbcode && !options->json) {
        command_print_summary(&runs);
    } else {
        summary_print(&runs,
                      options->json     ? SUMMARY_JSON
                      : options->bbcode ? SUMMARY_BBCODE
                                        : SUMMARY_MARKDOWN,
                      stdout);
    }
    return EXIT_DONE;
}
