#include "runs/find.h"

#include "base/file.h"
#include "base/platform.h"
#include "results/curve_file.h"
#include "results/folder.h"
#include "results/search.h"
#include "runs/report_data.h"
#include "runs/run_files.h"
#include "runs/wrapping.h"

#include <string.h>

#define PAGE_ENDINGS ".html .htm"

/* Of the files in which mail programs and browsers save pages. */
#define MAIL_ENDINGS ".eml .mht .mhtml"

bool find_run_folders(struct arena *arena, const char *path, bool or_findings,
                      struct text_list *folders, struct text_list *notices, struct error *error)
{
    struct text_list names = {0};
    *ARENA_APPEND(arena, &names) = SAMPLES_FILE;
    const char *listed = SAMPLES_FILE;
    if (or_findings) {
        *ARENA_APPEND(arena, &names) = FINDINGS_FILE;
        listed = FINDINGS_FILE ", " SAMPLES_FILE;
    }
    for (size_t i = 0; i < probe_count; i++) {
        const char *curves = run_files_curve_name(arena, probes[i]);
        *ARENA_APPEND(arena, &names) = curves;
        listed = text_join(arena, listed, ", ", curves);
    }

    enum path_kind kind = platform_path_kind(path);
    const char *name = file_name(path);
    *folders = (struct text_list){0};
    if (kind == PATH_FOLDER) {
        *folders = search_folders(arena, path, &names, notices);
    } else if (kind == PATH_FILE && text_list_has(&names, text_lower(arena, name))) {
        *ARENA_APPEND(arena, folders) = file_folder(arena, path);
    }
    if (kind == PATH_FILE && wrapping_names_archive(name)) {
        return wrapping_refuse_archive(path, error);
    }
    if (folders->count == 0) {
        error_set(error, EXIT_BAD_INPUT, "%s %s", path,
                  kind == PATH_MISSING ? "does not exist"
                                       : "holds no run or curve that has a known name");
        return error_hint(
            error,
            "name a run's folder%s, or a folder that holds any of %s. A typed curve is "
            "named after its probe; " CURVES_TYPED_FORM,
            or_findings ? " or its report.html" : "", listed);
    }
    return true;
}

static bool holds_a_run(struct arena *arena, const char *folder,
                        const struct text_list *run_folders)
{
    /* The folder's path, with the separator that the search put after it. */
    const char *child = file_path(arena, folder, "x");
    const char *below = text_format(arena, "%.*s", (int)strlen(child) - 1, child);
    for (size_t i = 0; i < run_folders->count; i++) {
        if (text_is(run_folders->items[i], folder) ||
            text_starts_with(run_folders->items[i], below)) {
            return true;
        }
    }
    return false;
}

static void add_reports_in(struct arena *arena, const char *folder, const struct text_list *endings,
                           bool is_shadowed, struct text_list *reports, struct text_list *notices)
{
    struct text_list names = {0};
    platform_list_folder(arena, folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *file = file_path(arena, folder, names.items[i]);
        const char *ending = strrchr(text_lower(arena, names.items[i]), '.');
        if (!ending || !text_list_has(endings, ending) || platform_path_kind(file) != PATH_FILE ||
            (is_shadowed && text_is_any_case(names.items[i], REPORT_FILE))) {
            continue;
        }
        struct error why;
        enum report_kind kind = report_data_examine(file, &why);
        if (kind == REPORT_UNUSABLE) {
            *ARENA_APPEND(arena, notices) = text_format(
                arena, "%s, so it is left out. %s", why.message, text_sentence(arena, why.hint));
        } else if (kind == REPORT_WITH_DATA && text_has_word(MAIL_ENDINGS, ending)) {
            *ARENA_APPEND(arena, notices) = text_format(
                arena, "%s is a mail, so it is left out. Save the report that it holds as a file",
                file);
        } else if (kind == REPORT_WITH_DATA && is_shadowed) {
            *ARENA_APPEND(arena, notices) =
                text_format(arena,
                            "%s is left out, since its folder holds runs that it may "
                            "repeat. To include it, name it",
                            file);
        } else if (kind == REPORT_WITH_DATA) {
            *ARENA_APPEND(arena, reports) = file;
        }
    }
}

struct text_list find_reports(struct arena *arena, const char *path,
                              const struct text_list *run_folders, struct text_list *notices)
{
    struct text_list endings =
        text_words(arena, PAGE_ENDINGS " " MAIL_ENDINGS " " WRAPPING_ARCHIVE_ENDINGS);
    struct text_list reports = {0};
    struct text_list folders = {0};
    enum path_kind kind = platform_path_kind(path);
    if (kind == PATH_FILE && run_folders->count == 0) {
        *ARENA_APPEND(arena, &reports) = path;
    } else if (kind == PATH_FOLDER) {
        folders = search_folders(arena, path, &endings, &(struct text_list){0});
    }
    for (size_t f = 0; f < folders.count; f++) {
        add_reports_in(arena, folders.items[f], &endings,
                       holds_a_run(arena, folders.items[f], run_folders), &reports, notices);
    }
    return reports;
}
