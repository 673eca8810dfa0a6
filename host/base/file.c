#include "base/file.h"

#include "base/platform.h"

#include <errno.h>
#include <string.h>

const char *file_path(struct arena *arena, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    return text_join(arena, folder,
                     length > 0 && strchr(PLATFORM_SEPARATORS, folder[length - 1]) ? "" : "/",
                     name);
}

const char *file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(PLATFORM_SEPARATORS, name[-1])) {
        name--;
    }
    return name;
}

static bool cannot_read(const char *path, struct error *error)
{
    error_set(error, EXIT_BAD_INPUT, "cannot read %s: %s", path, strerror(errno));
    return error_hint(error, "check the path and its permissions");
}

static bool read_stream(struct arena *arena, FILE *stream, const char *path, char **bytes,
                        size_t *size_bytes, struct error *error)
{
    long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    if (size < 0 || fseek(stream, 0, SEEK_SET) != 0) {
        return cannot_read(path, error);
    }
    if (size > FILE_MAX_MIB * 1024L * 1024L) {
        error_set(error, EXIT_BAD_INPUT, "%s is larger than the limit of %d MiB", path,
                  FILE_MAX_MIB);
        return error_hint(error,
                          "no run writes a file of this size: check that it is the right one");
    }
    *bytes = arena_alloc(arena, (size_t)size + 1, 1);
    *size_bytes = fread(*bytes, 1, (size_t)size, stream);
    return !ferror(stream) || cannot_read(path, error);
}

bool file_read(struct arena *arena, const char *path, char **bytes, size_t *size_bytes,
               struct error *error)
{
    FILE *stream = platform_open_file(path);
    if (!stream) {
        return cannot_read(path, error);
    }
    bool done = read_stream(arena, stream, path, bytes, size_bytes, error);
    fclose(stream);
    return done;
}

static bool cannot_write(const char *path, struct error *error)
{
    error_set(error, EXIT_BAD_INPUT, "cannot write %s: %s", path, strerror(errno));
    return error_hint(error, "check the folder's permissions and the free space");
}

bool draft_open(struct arena *arena, const char *path, struct draft *draft, struct error *error)
{
    draft->path = path;
    draft->temporary_path = text_format(arena, "%s.part", path);
    /* A folder from elsewhere may hold a link of this name, which must not be followed. */
    platform_remove_file(draft->temporary_path);
    draft->stream = platform_create_file(draft->temporary_path);
    return draft->stream || cannot_write(path, error);
}

bool draft_commit(struct draft *draft, struct error *error)
{
    bool written = !ferror(draft->stream);
    if (fclose(draft->stream) != 0 || !written ||
        !platform_replace_file(draft->temporary_path, draft->path)) {
        cannot_write(draft->path, error);
        platform_remove_file(draft->temporary_path);
        return false;
    }
    return true;
}

bool file_write(const char *path, const char *text, struct error *error)
{
    struct arena arena = {0};
    struct draft draft;
    bool done = draft_open(&arena, path, &draft, error);
    if (done) {
        fputs(text, draft.stream);
        done = draft_commit(&draft, error);
    }
    arena_free(&arena);
    return done;
}
