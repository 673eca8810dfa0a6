#include "base/platform.h"

#include <dirent.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *platform_full_path(struct arena *arena, const char *path)
{
    char full[PATH_MAX];
    return realpath(path, full) ? text_copy(arena, full) : path;
}

const char *platform_real_path(struct arena *arena, const char *path)
{
    return platform_full_path(arena, path);
}

int64_t platform_modified_ns(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
#ifdef __APPLE__
    return status.st_mtime * INT64_C(1000000000);
#else
    return status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec;
#endif
}

enum path_kind platform_path_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return PATH_MISSING;
    }
    if (S_ISDIR(status.st_mode)) {
        return PATH_FOLDER;
    }
    return S_ISREG(status.st_mode) ? PATH_FILE : PATH_OTHER;
}

bool platform_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool platform_can_write_in(const char *folder)
{
    struct arena arena = {0};
    const char *nearest = folder;
    while (platform_path_kind(nearest) == PATH_MISSING && strlen(nearest) > 1) {
        nearest = dirname(text_copy(&arena, nearest));
    }
    bool can = platform_path_kind(nearest) == PATH_FOLDER && access(nearest, W_OK | X_OK) == 0;
    arena_free(&arena);
    return can;
}

FILE *platform_open_file(const char *path)
{
    return fopen(path, "rb");
}

void platform_remove_file(const char *path)
{
    unlink(path);
}

FILE *platform_create_file(const char *path)
{
    return fopen(path, "wbx");
}

bool platform_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool platform_remove_folder(const char *path)
{
    return rmdir(path) == 0;
}

bool platform_replace_file(const char *source, const char *target)
{
    return rename(source, target) == 0;
}

bool platform_list_folder(struct arena *arena, const char *path, struct text_list *names)
{
    *names = (struct text_list){0};
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (!text_is(entry->d_name, ".") && !text_is(entry->d_name, "..")) {
            *ARENA_APPEND(arena, names) = text_copy(arena, entry->d_name);
        }
    }
    closedir(folder);
    text_list_sort(names);
    return true;
}

const char *platform_make_temporary_folder(struct arena *arena)
{
    const char *parent = getenv("TMPDIR");
    return mkdtemp(text_format(arena, "%s/waveprobe-XXXXXX", parent && *parent ? parent : "/tmp"));
}
