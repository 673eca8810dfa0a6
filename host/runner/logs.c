#include "runner/logs.h"

#include "base/file.h"
#include "base/platform.h"

#include <string.h>

const char *logs_path(const struct run *run, const char *name)
{
    return file_path(run->arena, run->request->folder, text_format(run->arena, "%s.log", name));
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
    }
}

void logs_share_out(const struct run *run, const char *name, size_t first_sample)
{
    struct arena arena = {0};
    struct error ignored;
    char *news;
    size_t size_bytes;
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
