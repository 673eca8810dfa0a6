#include "base/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

const char *platform_full_path(struct arena *arena, const char *path)
{
    const wchar_t *wide = wide_from_text(arena, path);
    DWORD count = GetFullPathNameW(wide, 0, NULL, NULL);
    wchar_t *full = arena_alloc(arena, count + 1, sizeof(*full));
    return count && GetFullPathNameW(wide, count, full, NULL) ? wide_to_text(arena, full) : path;
}

const char *platform_real_path(struct arena *arena, const char *path)
{
    HANDLE file = CreateFileW(wide_from_path(arena, path), 0, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return path;
    }
    DWORD count = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
    wchar_t *real = arena_alloc(arena, count, sizeof(*real));
    bool done = GetFinalPathNameByHandleW(file, real, count, 0) > 0;
    CloseHandle(file);
    return done ? wide_to_text(arena, real) : path;
}

int64_t platform_modified_ns(const char *path)
{
    struct arena arena = {0};
    struct _stat64 status;
    bool done = _wstat64(wide_from_text(&arena, path), &status) == 0;
    arena_free(&arena);
    return done ? status.st_mtime * INT64_C(1000000000) : 0;
}

static DWORD attributes_of(const char *path)
{
    struct arena arena = {0};
    DWORD attributes = GetFileAttributesW(wide_from_path(&arena, path));
    arena_free(&arena);
    return attributes;
}

enum path_kind platform_path_kind(const char *path)
{
    DWORD attributes = attributes_of(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return PATH_MISSING;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

/* OneDrive's folders are reparse points too, but only links and junctions name another place. */
bool platform_is_link(const char *path)
{
    struct arena arena = {0};
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from_path(&arena, path), &entry);
    arena_free(&arena);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    FindClose(search);
    return entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

static FILE *open_stream(const char *path, int flags, const char *mode)
{
    struct arena arena = {0};
    int file = _wopen(wide_from_path(&arena, path), flags | _O_BINARY | _O_NOINHERIT,
                      _S_IREAD | _S_IWRITE);
    arena_free(&arena);
    return file < 0 ? NULL : _fdopen(file, mode);
}

/* Windows keeps this in access lists, which only an attempt to write can test. */
bool platform_can_write_in(const char *folder)
{
    return platform_path_kind(folder) != PATH_FILE;
}

FILE *platform_open_file(const char *path)
{
    return open_stream(path, _O_RDONLY, "rb");
}

FILE *platform_create_file(const char *path)
{
    return open_stream(path, _O_WRONLY | _O_CREAT | _O_EXCL, "wb");
}

void platform_remove_file(const char *path)
{
    struct arena arena = {0};
    DeleteFileW(wide_from_path(&arena, path));
    arena_free(&arena);
}

bool platform_make_folder(const char *path)
{
    struct arena arena = {0};
    bool done = wide_check(CreateDirectoryW(wide_from_path(&arena, path), NULL));
    arena_free(&arena);
    return done;
}

bool platform_remove_folder(const char *path)
{
    struct arena arena = {0};
    bool done = wide_check(RemoveDirectoryW(wide_from_path(&arena, path)));
    arena_free(&arena);
    return done;
}

bool platform_replace_file(const char *source, const char *target)
{
    /* A virus scanner or an indexer holds a new file for a moment. */
    enum {
        ATTEMPTS = 20,
        PAUSE_MS = 50
    };
    struct arena arena = {0};
    bool done = false;
    for (int attempt = 0; !done && attempt < ATTEMPTS; attempt++) {
        Sleep(attempt ? PAUSE_MS : 0);
        done = wide_check(MoveFileExW(wide_from_path(&arena, source),
                                      wide_from_path(&arena, target), MOVEFILE_REPLACE_EXISTING));
    }
    arena_free(&arena);
    return done;
}

bool platform_list_folder(struct arena *arena, const char *path, struct text_list *names)
{
    *names = (struct text_list){0};
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from_path(arena, text_format(arena, "%s/*", path)), &entry);
    if (!wide_check(search != INVALID_HANDLE_VALUE)) {
        return false;
    }
    do {
        const char *name = wide_to_text(arena, entry.cFileName);
        if (!text_is(name, ".") && !text_is(name, "..")) {
            *ARENA_APPEND(arena, names) = name;
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    text_list_sort(names);
    return true;
}

const char *platform_make_temporary_folder(struct arena *arena)
{
    wchar_t parent[MAX_PATH + 1] = L"";
    GetTempPathW(MAX_PATH + 1, parent);
    for (unsigned number = GetCurrentProcessId();; number++) {
        const char *path =
            text_format(arena, "%swaveprobe-%u", wide_to_text(arena, parent), number);
        if (platform_make_folder(path)) {
            return path;
        }
        if (errno != EEXIST) {
            return NULL;
        }
    }
}
