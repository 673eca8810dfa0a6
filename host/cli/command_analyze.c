/* `analyze`. */
#include "base/file.h"
#include "base/platform.h"
#include "cli/commands.h"
#include "cli/ending.h"
#include "cli/terminal.h"
#include "format/wording.h"
#include "html/report.h"
#include "listing/listing.h"
#include "picture/picture.h"
#include "plot/plot.h"
#include "results/folder.h"
#include "runs/find.h"
#include "runs/report_data.h"
#include "runs/store.h"

/* In an experiment every point counts, since the one that fails may be the one that was changed. */
static bool any_failed(struct arena *arena, const struct saved_run *run, unsigned excused)
{
    bool is_experiment = *properties_experiment(arena, &run->properties) ||
                         *properties_get(&run->properties, PROPERTY_POINTS);
    bool failed = false;
    for (size_t i = 0; i < run->findings.count; i++) {
        const struct finding *finding = &run->findings.items[i];
        failed |=
            finding->status == STATUS_FAILED && !(excused & API_BIT(probe_api(finding->probe)));
    }
    for (size_t p = 0; is_experiment && p < probe_count; p++) {
        failed |= wording_failures(arena, run, p, 1).count > 0;
    }
    return failed;
}

/* A report that someone sent may be the only copy of its runs, and is then backed up. A typed run
 * has no time to be known by, so the ledger says which report was derived from it. */
static bool write_report(struct ledger *ledger, const char *path, const struct saved_runs *runs,
                         struct error *error)
{
    bool is_typed = !*properties_get(&runs->items->properties, "started_utc");
    struct guarded_file file = {
        ledger, path,
        .must_be_kept = is_typed ? ledger_check(ledger, REPORT_FILE, path) != LEDGER_SAME
                                 : report_data_holds_others(path, runs)};
    bool done = report_write(&file, runs, (struct report_form){0}, error);
    if (done && is_typed) {
        ledger_note(ledger, REPORT_FILE, path);
        done = ledger_save(ledger, error);
    }
    return done;
}

/* A file that is in the way doesn't hold up the others. The last such error is given. */
static enum exit_status present(struct arena *arena, struct analysis *analysis,
                                struct presentation *presentation, struct error *error)
{
    struct error problems[4] = {0};
    struct saved_run run = analysis_as_saved_run(arena, analysis);
    const char *report = file_path(arena, analysis->folder, REPORT_FILE);
    struct ledger *ledger = &analysis->ledger;
    store_analysis(analysis, &problems[0]);
    plot_run(ledger, &run, false, &problems[1]);
    picture_write(ledger, &(struct picture){&run, NULL, PICTURE_DARK}, PICTURE_FILE, &problems[2]);
    struct saved_runs runs = {.items = &run, .count = 1};
    presentation->has_report = write_report(ledger, report, &runs, &problems[3]);
    if (presentation->lists_findings) {
        listing_print(arena, analysis, terminal_has_colour(stdout), stdout);
    }
    terminal_take_remark_rows();
    terminal_print_notices(&analysis->notices);
    terminal_print_backups(ledger);
    enum exit_status status =
        any_failed(arena, &run, presentation->excused) ? EXIT_PROBE_FAILED : EXIT_DONE;
    for (const struct error *problem = problems; problem < problems + COUNT_OF(problems);
         problem++) {
        if (problem->status == EXIT_BAD_INPUT) {
            if (status == EXIT_BAD_INPUT) {
                terminal_print_error(error);
            }
            *error = *problem;
            status = EXIT_BAD_INPUT;
        } else if (*problem->message) {
            terminal_print_error(problem);
        }
    }
    if (presentation->has_ending) {
        bool has_summary = !*properties_get(&run.properties, PROPERTY_POINTS);
        fputs(has_summary ? "\n" : "", stdout);
        ending_print(arena, &(struct ending){&runs, has_summary, analysis->folder,
                                             presentation->has_report ? report : NULL,
                                             .rows_to_keep = terminal_take_remark_rows()});
    }
    return status;
}

enum exit_status command_present(const char *folder, struct presentation *presentation,
                                 struct error *error)
{
    struct arena arena = {0};
    struct analysis analysis;
    enum exit_status status = analyze_read(&arena, folder, &analysis, error)
                                  ? present(&arena, &analysis, presentation, error)
                                  : EXIT_BAD_INPUT;
    arena_free(&arena);
    return status;
}

/* The curves are read first, so that a refused folder stays as it was. */
static bool name_card(struct arena *arena, const struct text_list *folders, const char *name,
                      struct error *error)
{
    struct analysis analysis;
    if (folders->count > 1) {
        error_set(error, EXIT_BAD_INPUT, "--name is for one card, and %zu folders hold curves",
                  folders->count);
        return error_hint(error, "name the folder of that card's curves");
    }
    return analyze_read(arena, folders->items[0], &analysis, error) &&
           store_device_name(arena, folders->items[0], name, error);
}

enum exit_status command_analyze(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    struct text_list folders;
    struct text_list notices = {0};
    const char *path = options->operands.items[0];
    if (platform_path_kind(path) == PATH_FILE && text_ends_with_any_case(path, ".html")) {
        error_set(error, EXIT_BAD_INPUT,
                  "%s is a page, and analyze needs a run's folder with its samples", path);
        error_hint(error, "summary, plot, report, compare and articles all take a report");
        return error->status;
    }
    bool found = find_run_folders(arena, path, false, &folders, &notices, error);
    terminal_print_notices(&notices);
    const char *name = options->names.count ? options->names.items[options->names.count - 1] : NULL;
    if (!found || (name && !name_card(arena, &folders, name, error))) {
        return error->status;
    }
    /* One damaged run doesn't hold up the rest of a tree. */
    enum exit_status worst = EXIT_DONE;
    for (size_t i = 0; i < folders.count; i++) {
        struct error damage;
        if (i > 0) {
            putchar('\n');
        }
        enum exit_status status = command_present(
            folders.items[i], &(struct presentation){.lists_findings = true, .has_ending = true},
            &damage);
        if (status == EXIT_BAD_INPUT) {
            terminal_print_error(&damage);
        }
        worst = status > worst ? status : worst;
    }
    return worst;
}
