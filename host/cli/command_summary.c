/* `summary`. */
#include "base/screen.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "results/folder.h"
#include "runs/latest.h"
#include "runs/ranking.h"
#include "summary/summary_forms.h"

static enum summary_form form_of(const struct options *options)
{
    return options->csv                  ? SUMMARY_CSV
           : options->json               ? SUMMARY_JSON
           : options->bbcode             ? SUMMARY_BBCODE
           : options->markdown           ? SUMMARY_MARKDOWN
           : terminal_has_colour(stdout) ? SUMMARY_IN_COLOUR
                                         : SUMMARY_TEXT;
}

static bool read_latest(struct arena *arena, struct saved_runs *runs, struct error *error)
{
    const char *folder = latest_run(arena, FOLDER_DEFAULT_ROOT);
    if (!folder) {
        error_set(error, EXIT_BAD_INPUT,
                  "there is no run in ./" FOLDER_DEFAULT_ROOT " to summarise");
        return error_hint(error,
                          "name a run's folder or its report.html, or make a run with `waveprobe`");
    }
    screen_print_path(stderr, "The latest run is", folder);
    return command_read_runs(arena, folder, runs, error);
}

enum exit_status command_summary(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    struct role_holder order;
    struct saved_runs runs = {0};
    if (!ranking_find_key(options->sort, &order, error) ||
        !(options->operands.count ? command_read_operands(arena, options, &runs, error)
                                  : read_latest(arena, &runs, error))) {
        return error->status;
    }
    summary_print(&runs, form_of(options), order, stdout);
    return EXIT_DONE;
}
