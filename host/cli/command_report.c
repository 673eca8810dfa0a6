/* `report`. */
#include "base/file.h"
#include "base/platform.h"
#include "cli/commands.h"
#include "report/plot.h"
#include "report/report.h"

#include <string.h>

#define STANDARD_OUTPUT "-"

static bool check_replaceable(struct arena *arena, const char *path, struct error *error)
{
    enum path_kind kind = platform_path_kind(path);
    char *text;
    size_t size_bytes;
    if (kind == PATH_MISSING || (kind == PATH_FILE && !platform_is_link(path) &&
                                 file_read(arena, path, &text, &size_bytes, &(struct error){0}) &&
                                 (size_bytes == 0 || strstr(text, REPORT_SIGNATURE)))) {
        return true;
    }
    error_set(error, EXIT_BAD_INPUT, "%s exists, and is not a report", path);
    return error_hint(error, "name a new file with -o FILE, or the standard output with -o -");
}

bool command_write_report(const char *path, const struct saved_runs *runs, bool markdown,
                          struct error *error)
{
    struct arena arena = {0};
    struct draft draft;
    bool done = draft_open(&arena, path, &draft, error);
    if (done) {
        (markdown ? report_markdown : report_html)(runs, draft.stream);
        done = draft_commit(&draft, error);
    }
    arena_free(&arena);
    return done;
}

static const char *choose_path(struct arena *arena, const struct options *options,
                               const struct saved_runs *runs)
{
    const char *first = options->operands.items[0];
    if (options->output || options->markdown) {
        return options->output ? options->output : STANDARD_OUTPUT;
    }
    if (options->operands.count > 1) {
        return REPORT_FILE;
    }
    return file_path(arena,
                     platform_path_kind(first) == PATH_FOLDER ? first : runs->items[0].folder,
                     REPORT_FILE);
}

static bool draw_pngs(struct arena *arena, const struct saved_runs *runs, struct error *error)
{
    for (size_t r = 0; r < runs->count; r++) {
        if (!plot_run(arena, &runs->items[r], PLOT_PNG, error)) {
            error->status = EXIT_BAD_INPUT;
            return false;
        }
        fprintf(stderr, "PNG plots are in %s\n", text_clean(arena, runs->items[r].folder));
    }
    return true;
}

enum exit_status command_report(struct arena *arena, const struct options *options,
                                struct error *error)
{
    struct saved_runs runs = {0};
    if (!saved_runs_add_all(arena, &options->operands, &runs, error)) {
        return error->status;
    }
    const char *path = choose_path(arena, options, &runs);
    const char *extension = strrchr(path, '.');
    bool markdown = options->markdown || (extension && text_is_any_case(extension, ".md"));
    if (text_is(path, STANDARD_OUTPUT)) {
        (markdown ? report_markdown : report_html)(&runs, stdout);
    } else if (check_replaceable(arena, path, error) &&
               command_write_report(path, &runs, markdown, error)) {
        printf("The report is %s\n", text_clean(arena, path));
    } else {
        return error->status;
    }
    return !options->png || draw_pngs(arena, &runs, error) ? EXIT_DONE : error->status;
}
