/* `analyze`. */
#include "analysis/analyze.h"
#include "base/file.h"
#include "base/platform.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "report/plot.h"
#include "report/report.h"
#include "report/summary.h"

static bool any_failed(const struct findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].status == STATUS_FAILED) {
            return true;
        }
    }
    return false;
}

enum exit_status command_present(const char *folder, struct error *error)
{
    struct arena arena = {0};
    struct analysis analysis;
    enum exit_status status = EXIT_BAD_INPUT;
    if (analyze_folder(&arena, folder, &analysis, error)) {
        struct error warning;
        struct saved_run run = saved_run_from_analysis(&arena, &analysis);
        const char *report = file_path(&arena, folder, REPORT_FILE);
        bool plotted = plot_run(&arena, &run, PLOT_SVG, &warning);
        bool reported = command_write_report(report, &(struct saved_runs){&run, 1}, false, error);
        summary_print(&arena, &analysis, terminal_has_colour(stdout), stdout);
        if (reported) {
            printf("The report is %s\n", text_clean(&arena, platform_full_path(&arena, report)));
        }
        fflush(stdout);
        if (!plotted) {
            terminal_print_error(&warning);
        }
        if (reported) {
            status = any_failed(&run.findings) ? EXIT_PROBE_FAILED : EXIT_DONE;
        }
    }
    arena_free(&arena);
    return status;
}

enum exit_status command_analyze(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    struct text_list folders;
    if (!analyze_find_runs(arena, options->operands.items[0], false, &folders, error)) {
        return error->status;
    }
    /* One damaged run doesn't hold up the rest of a tree. */
    enum exit_status worst = EXIT_DONE;
    for (size_t i = 0; i < folders.count; i++) {
        struct error damage;
        if (i > 0) {
            putchar('\n');
        }
        enum exit_status status = command_present(folders.items[i], &damage);
        if (status == EXIT_BAD_INPUT) {
            terminal_print_error(&damage);
        }
        worst = status > worst ? status : worst;
    }
    return worst;
}
