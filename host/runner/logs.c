#include "runner/logs.h"

#include "base/file.h"
#include "base/platform.h"
#include "runner/environment.h"

#include <string.h>

const char *logs_path(const struct run *run, const char *name)
{
    return file_path(run->arena, run->request->folder, text_format(run->arena, "%s.log", name));
}

void logs_redact(const char *path, const struct text_list *settings, const char *build_options)
{
    struct arena arena = {0};
    struct error ignored;
    char *log;
    size_t size_bytes;
    bool is_read = file_read(&arena, path, &log, &size_bytes, &ignored);
    for (size_t i = 0; is_read && i < size_bytes; i++) {
        if (log[i] == '\0') {
            log[i] = ' ';
        }
    }
    if (!is_read ||
        !file_write(path, environment_redact(&arena, log, settings, build_options), &ignored)) {
        platform_remove_file(path);
    }
    arena_free(&arena);
}

void logs_keep_if_needed(const struct run *run, const char *probe, size_t first_sample)
{
    const char *log_path = logs_path(run, probe);
    FILE *log = platform_open_file(log_path);
    bool empty = !log || fgetc(log) == EOF;
    if (log) {
        fclose(log);
    }
    if (empty || !run_has_failure(run, probe, first_sample)) {
        platform_remove_file(log_path);
    } else {
        logs_redact(log_path, &run->settings, run->request->experiment.build_options);
    }
}

void logs_share_out(const struct run *run, const char *name, size_t first_sample)
{
    struct arena arena = {0};
    struct error ignored;
    char *news;
    size_t size_bytes;
    logs_redact(logs_path(run, name), &run->settings, run->request->experiment.build_options);
    bool has_news =
        file_read(&arena, logs_path(run, name), &news, &size_bytes, &ignored) && size_bytes > 0;
    for (size_t p = 0; has_news && p < probe_count; p++) {
        if (run_has_failure(run, probes[p]->id, first_sample)) {
            const char *path = logs_path(run, probes[p]->id);
            char *old;
            bool has_old = file_read(&arena, path, &old, &size_bytes, &ignored);
            const char *text = text_join(&arena, has_old ? old : "", "", news);
            file_write_bytes(path, text, strlen(text), &ignored);
        }
    }
    platform_remove_file(logs_path(run, name));
    arena_free(&arena);
}
