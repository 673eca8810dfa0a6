#include "base/file.h"

#include "base/platform.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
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

const char *file_folder(struct arena *arena, const char *path)
{
    const char *name = file_name(path);
    return name > path ? text_format(arena, "%.*s", (int)(name - path), path) : ".";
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
    *draft = (struct draft){.path = path};
    platform_defer_interrupts();
    /* A name that is taken may be a person's file, a link, or another command's draft. */
    for (unsigned number = 1; !draft->stream && (number == 1 || errno == EEXIST); number++) {
        draft->temporary_path = text_format(arena, "%s.%u.part", path, number);
        draft->stream = platform_create_file(draft->temporary_path);
    }
    if (!draft->stream) {
        cannot_write(path, error);
        platform_resume_interrupts();
    }
    return draft->stream != NULL;
}

bool draft_read(struct arena *arena, struct draft *draft, char **bytes, size_t *size_bytes,
                struct error *error)
{
    return ((fflush(draft->stream) == 0 && !ferror(draft->stream)) ||
            cannot_write(draft->path, error)) &&
           file_read(arena, draft->temporary_path, bytes, size_bytes, error);
}

bool draft_commit(struct draft *draft, struct error *error)
{
    bool written = !ferror(draft->stream);
    bool done = fclose(draft->stream) == 0 && written &&
                platform_replace_file(draft->temporary_path, draft->path);
    if (!done) {
        cannot_write(draft->path, error);
        platform_remove_file(draft->temporary_path);
    }
    platform_resume_interrupts();
    return done;
}

void draft_discard(struct draft *draft)
{
    fclose(draft->stream);
    platform_remove_file(draft->temporary_path);
    platform_resume_interrupts();
}

/* This is 64-bit FNV-1a. */
const char *file_digest(struct arena *arena, const char *bytes, size_t size_bytes)
{
    uint64_t digest = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < size_bytes; i++) {
        if (bytes[i] != '\r') {
            digest = (digest ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
        }
    }
    return text_format(arena, "%016" PRIx64, digest);
}

bool file_write(const char *path, const char *text, struct error *error)
{
    return file_write_bytes(path, text, strlen(text), error);
}

bool file_write_bytes(const char *path, const char *bytes, size_t size_bytes, struct error *error)
{
    struct arena arena = {0};
    struct draft draft;
    bool done = draft_open(&arena, path, &draft, error);
    if (done) {
        fwrite(bytes, 1, size_bytes, draft.stream);
        done = draft_commit(&draft, error);
    }
    arena_free(&arena);
    return done;
}

const char *file_back_up(struct arena *arena, const char *path, struct error *error)
{
    const char *backup = text_format(arena, "%s.bak", path);
    for (unsigned number = 2;
         platform_path_kind(backup) != PATH_MISSING || platform_is_link(backup); number++) {
        backup = text_format(arena, "%s.%u.bak", path, number);
    }
    return platform_replace_file(path, backup) || cannot_write(backup, error) ? backup : NULL;
}

const char *file_sysfs(void)
{
    const char *root = getenv("WAVEPROBE_SYSFS");
    return root ? root : "/sys";
}
