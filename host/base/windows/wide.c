#include "base/windows/wide.h"

#include <errno.h>
#include <string.h>

/* A folder's path must leave room for a short file name. */
#define MAX_PLAIN_PATH (MAX_PATH - 13)

wchar_t *wide_from_text(struct arena *arena, const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = arena_alloc(arena, (size_t)count + 1, sizeof(*wide));
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *wide_to_text(struct arena *arena, const wchar_t *wide)
{
    int count = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = arena_alloc(arena, (size_t)count + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, count, NULL, NULL);
    return text;
}

wchar_t *wide_from_path(struct arena *arena, const char *path)
{
    const char *full = platform_full_path(arena, path);
    if (strlen(full) >= MAX_PLAIN_PATH && !text_starts_with(full, "\\\\?\\")) {
        path = text_starts_with(full, "\\\\") ? text_format(arena, "\\\\?\\UNC%s", full + 1)
                                              : text_format(arena, "\\\\?\\%s", full);
    }
    return wide_from_text(arena, path);
}

bool wide_check(bool succeeded)
{
    static const struct {
        DWORD code;
        int cause;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},    {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_ALREADY_EXISTS, EEXIST},    {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_SHARING_VIOLATION, EACCES}, {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_DISK_FULL, ENOSPC},         {ERROR_INVALID_NAME, EINVAL},
        {ERROR_DIRECTORY, ENOTDIR},
    };
    if (!succeeded) {
        DWORD code = GetLastError();
        errno = EIO;
        for (size_t i = 0; i < COUNT_OF(causes); i++) {
            errno = causes[i].code == code ? causes[i].cause : errno;
        }
    }
    return succeeded;
}
