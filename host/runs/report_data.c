#include "runs/report_data.h"

#include "base/file.h"
#include "base/json.h"
#include "base/platform.h"
#include "results/curve_file.h"
#include "results/folder.h"
#include "runs/identity.h"
#include "runs/run_files.h"
#include "runs/wrapping.h"

#include <string.h>

#define DATA_START "<template id=\"waveprobe-runs\" data-digest=\""
#define DATA_END "</template>"
#define PAGE_START "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
#define PAGE_POLICY "default-src 'none'; style-src 'unsafe-inline'"
#define PROMISE_OF_DATA "This file carries the runs"
#define HISTORY_TITLE WRAPPING_TITLE_START "history</title>"

/* JSON's own escapes stand in for all that HTML would escape. So no text can end the element, and
 * a browser that saves the page leaves the data as it is. */
static const char *without_markup(struct arena *arena, const char *json)
{
    static const char *const escapes[][2] = {
        {"<", "\\u003c"}, {">", "\\u003e"}, {"&", "\\u0026"}, {"\xc2\xa0", "\\u00a0"}};
    for (size_t i = 0; i < COUNT_OF(escapes); i++) {
        json = strstr(json, escapes[i][0]) ? text_replace(arena, json, escapes[i][0], escapes[i][1])
                                           : json;
    }
    return json;
}

static void add_run(cJSON *files, const struct saved_run *run)
{
    struct arena arena = {0};
    json_add_text(files, RUN_FILE, properties_text(&arena, &run->properties));
    json_add_text(files, FINDINGS_FILE, findings_text(&arena, &run->findings));
    for (size_t p = 0; p < probe_count; p++) {
        if (run->curves[p].count > 0) {
            json_add_text(files, run_files_curve_name(&arena, probes[p]),
                          curves_text(&arena, &run->curves[p]));
        }
    }
    arena_free(&arena);
}

void report_data_print(const struct saved_runs *runs, FILE *stream)
{
    struct arena arena = {0};
    cJSON *document = cJSON_CreateObject();
    json_add_number(document, "format_version", RESULT_FORMAT_VERSION);
    cJSON *list = cJSON_AddArrayToObject(document, "runs");
    for (size_t r = 0; r < runs->count; r++) {
        add_run(json_append_object(list), &runs->items[r]);
    }
    const char *json = without_markup(&arena, json_finish(&arena, document, false));
    fprintf(stream, DATA_START "%s\">%s" DATA_END "\n", file_digest(&arena, json, strlen(json)),
            json);
    arena_free(&arena);
}

static bool refuse_damaged(const char *path, const char *cause, struct error *error)
{
    error_set(error, EXIT_BAD_INPUT, "%s is a damaged report: %s", path, cause);
    return error_hint(error, "get a whole and unedited copy, or name the run's folder");
}

/* A report that is cut short before its title can be known only by its name. */
static bool is_stump(const char *path, const char *page, size_t size_bytes)
{
    return text_is_any_case(file_name(path), REPORT_FILE) &&
           (text_starts_with(PAGE_START, page) ||
            (text_starts_with(page, PAGE_START) && !strstr(page, "</title>"))) &&
           (*page || size_bytes == 0) && !strstr(page, "<body");
}

/* For any but a file with data, `error` says why it can't be read as a report. */
static enum report_kind examine(const char *path, const char *page, size_t size_bytes,
                                struct error *error)
{
    if (wrapping_is_archive(page, size_bytes)) {
        wrapping_refuse_archive(path, error);
        return REPORT_UNUSABLE;
    }
    if (strstr(page, DATA_START)) {
        return REPORT_WITH_DATA;
    }
    if (wrapping_is_encoded(path, page, size_bytes, error)) {
        return REPORT_UNUSABLE;
    }
    bool is_titled = strstr(page, WRAPPING_TITLE_START) && strstr(page, PAGE_POLICY) &&
                     !strstr(page, HISTORY_TITLE);
    if (!is_titled && !is_stump(path, page, size_bytes)) {
        error_set(error, EXIT_BAD_INPUT, "%s is neither a waveprobe report nor a run's file", path);
        error_hint(error, "name a run's folder or its report.html. A typed curve is named "
                          "after its probe, as in latency.csv; " CURVES_TYPED_FORM);
        return REPORT_FOREIGN;
    }
    if (!strstr(page, "</html>")) {
        refuse_damaged(path, "it is cut short", error);
        return REPORT_UNUSABLE;
    }
    error_set(error, EXIT_BAD_INPUT, "%s carries no data: %s", path,
              strstr(page, PROMISE_OF_DATA)
                  ? "it was taken out or changed, as a mail filter or an editor may do"
                  : "an earlier waveprobe wrote it");
    error_hint(error, "name the run's folder, or run `waveprobe report` on that folder to "
                      "get a report that can be sent alone");
    return REPORT_UNUSABLE;
}

static bool read_file(struct arena *arena, const char *name, struct csv_input input,
                      struct saved_runs *runs, struct error *error)
{
    struct saved_run *run = &runs->items[runs->count - 1];
    if (text_is(name, RUN_FILE)) {
        return properties_read_from(arena, input, &run->properties, error);
    }
    if (text_is(name, FINDINGS_FILE)) {
        return findings_read_from(arena, input, &run->findings, error) &&
               run_files_check_findings(input.path, &run->findings, error);
    }
    for (size_t p = 0; p < probe_count; p++) {
        if (text_is(name, run_files_curve_name(arena, probes[p]))) {
            return run_files_read_curves(arena, probes[p], input, &run->curves[p], &runs->notices,
                                         error);
        }
    }
    error_set(error, EXIT_BAD_INPUT, "%s holds the curves of an unknown probe", input.path);
    return error_hint(error, "a newer waveprobe may have written it");
}

static bool read_document(struct arena *arena, const char *path, const cJSON *document,
                          struct saved_runs *runs, struct error *error)
{
    const cJSON *list = cJSON_GetObjectItem(document, "runs");
    if (cJSON_GetNumberValue(cJSON_GetObjectItem(document, "format_version")) >
        RESULT_FORMAT_VERSION) {
        error_set(error, EXIT_BAD_INPUT, "%s has a newer format than this waveprobe reads", path);
        return error_hint(error, "upgrade waveprobe");
    }
    if (!cJSON_IsArray(list) || !list->child) {
        return refuse_damaged(path, "its data lists no runs", error);
    }
    for (const cJSON *files = list->child; files; files = files->next) {
        if (!cJSON_GetObjectItemCaseSensitive(files, FINDINGS_FILE)) {
            return refuse_damaged(path, "a run in it has no findings", error);
        }
        *ARENA_APPEND(arena, runs) =
            (struct saved_run){.folder = path,
                               .curves = arena_alloc(arena, probe_count, sizeof(struct curves)),
                               .is_from_report = true};
        for (const cJSON *file = files->child; file; file = file->next) {
            if (!cJSON_IsString(file)) {
                return refuse_damaged(path, "a file in it is not text", error);
            }
            struct csv_input input = {text_format(arena, "%.40s in %s", file->string, path),
                                      file->valuestring};
            if (!read_file(arena, file->string, input, runs, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_page(struct arena *arena, const char *path, const char *page,
                      struct saved_runs *runs, struct error *error)
{
    const char *digest = strstr(page, DATA_START) + strlen(DATA_START);
    const char *json = strchr(digest, '>');
    const char *end = json ? strstr(++json, DATA_END) : NULL;
    if (!end) {
        return refuse_damaged(path, "it is cut short", error);
    }
    if (!text_starts_with(digest, file_digest(arena, json, (size_t)(end - json)))) {
        return refuse_damaged(path, "its data has changed since it was written", error);
    }
    cJSON *document = cJSON_ParseWithLength(json, (size_t)(end - json));
    bool done = read_document(arena, path, document, runs, error);
    cJSON_Delete(document);
    return done;
}

bool report_data_read(struct arena *arena, const char *path, struct saved_runs *runs,
                      struct error *error)
{
    struct arena scratch = {0};
    char *page;
    size_t size_bytes;
    bool done = (!wrapping_names_archive(path) || wrapping_refuse_archive(path, error)) &&
                file_read(&scratch, path, &page, &size_bytes, error) &&
                examine(path, page, size_bytes, error) == REPORT_WITH_DATA &&
                read_page(arena, path, page, runs, error);
    arena_free(&scratch);
    return done;
}

enum report_kind report_data_examine(const char *path, struct error *why)
{
    struct arena arena = {0};
    char *page;
    size_t size_bytes;
    enum report_kind kind = REPORT_UNUSABLE;
    if (wrapping_names_archive(path)) {
        wrapping_refuse_archive(path, why);
    } else if (file_read(&arena, path, &page, &size_bytes, why)) {
        kind = examine(path, page, size_bytes, why);
    }
    arena_free(&arena);
    return kind;
}

bool report_data_holds_others(const char *path, const struct saved_runs *runs)
{
    struct arena arena = {0};
    struct saved_runs held = {0};
    bool holds_others = platform_path_kind(path) == PATH_FILE &&
                        !report_data_read(&arena, path, &held, &(struct error){0});
    for (size_t h = 0; !holds_others && h < held.count; h++) {
        size_t r = 0;
        while (r < runs->count && identity_difference(&runs->items[r].properties,
                                                      &held.items[h].properties, IDENTITY_RUN)) {
            r++;
        }
        holds_others = r == runs->count;
    }
    arena_free(&arena);
    return holds_others;
}
