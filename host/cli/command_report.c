/* `report`. */
#include "base/file.h"
#include "base/platform.h"
#include "base/screen.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "html/report.h"
#include "plot/plot.h"
#include "results/folder.h"
#include "runs/load.h"
#include "runs/ranking.h"
#include "runs/report_data.h"

#include <string.h>

#define STANDARD_OUTPUT "-"

bool command_read_runs(struct arena *arena, const char *path, struct saved_runs *runs,
                       struct error *error)
{
    bool done = load_runs(arena, path, runs, error);
    terminal_print_notices(&runs->notices);
    runs->notices = (struct text_list){0};
    return done;
}

bool command_read_operands(struct arena *arena, const struct options *options,
                           struct saved_runs *runs, struct error *error)
{
    bool done = true;
    *runs = (struct saved_runs){0};
    for (size_t i = 0; done && i < options->operands.count; i++) {
        done = command_read_runs(arena, options->operands.items[i], runs, error);
    }
    return done;
}

static const char *choose_path(struct arena *arena, const struct options *options,
                               const struct saved_runs *runs)
{
    const char *first = options->operands.items[0];
    if (options->output || options->markdown) {
        return options->output ? options->output : STANDARD_OUTPUT;
    }
    if (options->operands.count != 1 ||
        (runs->items[0].is_from_report && platform_path_kind(first) == PATH_FILE)) {
        return REPORT_FILE;
    }
    return file_path(arena,
                     platform_path_kind(first) == PATH_FOLDER ? first : runs->items[0].folder,
                     REPORT_FILE);
}

static bool check_folders(const struct saved_runs *runs, struct error *error)
{
    for (size_t r = 0; r < runs->count; r++) {
        if (runs->items[r].is_from_report) {
            error_set(error, EXIT_BAD_INPUT, "--png draws in a run's folder, and %s is a report",
                      runs->items[r].folder);
            return error_hint(error, "`waveprobe plot FILE --png -o FOLDER` draws from a report");
        }
    }
    return true;
}

/* A report that someone sent may be the only copy of its runs. So where the user didn't name the
 * file to replace, one with runs that the new report lacks is kept. */
static bool write_file(struct arena *arena, const char *path, bool is_named,
                       const struct saved_runs *runs, struct report_form form, struct error *error)
{
    struct ledger ledger = ledger_open(arena, file_folder(arena, path));
    struct guarded_file file = {&ledger, path,
                                .must_be_kept = !is_named && report_data_holds_others(path, runs)};
    bool done = report_write(&file, runs, form, error);
    terminal_print_backups(&ledger);
    return done;
}

static bool draw_pngs(struct arena *arena, const struct saved_runs *runs, struct error *error)
{
    for (size_t r = 0; r < runs->count; r++) {
        struct ledger ledger = ledger_open(arena, runs->items[r].folder);
        bool done = plot_run(&ledger, &runs->items[r], true, error);
        terminal_print_backups(&ledger);
        if (!done) {
            error->status = EXIT_BAD_INPUT;
            return false;
        }
        screen_print_path(stderr, "PNG plots are in", runs->items[r].folder);
    }
    return true;
}

enum exit_status command_report(struct arena *arena, const struct options *options,
                                struct error *error)
{
    struct saved_runs runs;
    struct report_form form = {0};
    if (!ranking_find_key(options->sort, &form.sort_key, error) ||
        !command_read_operands(arena, options, &runs, error) ||
        (options->png && !check_folders(&runs, error))) {
        return error->status;
    }
    const char *path = choose_path(arena, options, &runs);
    const char *extension = strrchr(path, '.');
    form.is_markdown = options->markdown || (extension && text_is_any_case(extension, ".md"));
    if (text_is(path, STANDARD_OUTPUT)) {
        report_print(&runs, form, stdout);
    } else if (write_file(arena, path, options->output != NULL, &runs, form, error)) {
        screen_print_path(stdout, "The report is", path);
    } else {
        return error->status;
    }
    return !options->png || draw_pngs(arena, &runs, error) ? EXIT_DONE : error->status;
}
