#include "results/folder.h"

#include "base/file.h"
#include "base/platform.h"
#include "results/card.h"

#include <errno.h>
#include <string.h>

#define CLAIM_FILE ".waveprobe-in-use"

static bool cannot_make(const char *path, struct error *error)
{
    error_set(error, EXIT_BAD_INPUT, "cannot make the folder %s: %s", path, strerror(errno));
    return error_hint(error, "name a place that you can write to with -o DIR");
}

bool folder_make(const char *path, struct error *error)
{
    struct arena arena = {0};
    char *part = text_copy(&arena, path);
    struct error failure;
    bool done = true;
    /* Failing to make a parent is no error by itself, since a drive or a server can't be made. */
    for (size_t end = 1; end <= strlen(path); end++) {
        if (strchr(PLATFORM_SEPARATORS, path[end])) {
            part[end] = '\0';
            done = platform_path_kind(part) == PATH_FOLDER || platform_make_folder(part) ||
                   (done && cannot_make(part, &failure));
            part[end] = path[end];
        }
    }
    if (!done) {
        *error = failure;
    }
    arena_free(&arena);
    return done;
}

static bool refuse_taken(const char *path, bool is_claimed, struct error *error)
{
    if (is_claimed) {
        error_set(error, EXIT_BAD_INPUT,
                  "another waveprobe is writing to %s, or was killed while it did", path);
    } else {
        error_set(error, EXIT_BAD_INPUT, "%s exists, and is not an empty folder", path);
    }
    return error_hint(error, "nothing is ever overwritten: name a new folder with -o DIR");
}

bool folder_check_vacant(const char *path, struct error *error)
{
    if (platform_path_kind(path) == PATH_MISSING) {
        return true;
    }
    struct arena arena = {0};
    struct text_list names;
    bool vacant = (platform_list_folder(&arena, path, &names) && names.count == 0) ||
                  refuse_taken(path, text_list_has(&names, CLAIM_FILE), error);
    arena_free(&arena);
    return vacant;
}

bool folder_claim(struct arena *arena, const char *path, struct error *error)
{
    if (!folder_make(path, error)) {
        return false;
    }
    FILE *claim = platform_create_file(file_path(arena, path, CLAIM_FILE));
    if (!claim && errno != EEXIST) {
        error_set(error, EXIT_BAD_INPUT, "cannot write in %s: %s", path, strerror(errno));
        return error_hint(error, "name a place that you can write to with -o DIR");
    }
    if (!claim) {
        return refuse_taken(path, true, error);
    }
    fclose(claim);
    /* Another command may have come and gone since the folder was found vacant. */
    struct text_list names;
    if (platform_list_folder(arena, path, &names) && names.count == 1) {
        return true;
    }
    folder_release(arena, path);
    return refuse_taken(path, false, error);
}

void folder_release(struct arena *arena, const char *path)
{
    platform_remove_file(file_path(arena, path, CLAIM_FILE));
}

const char *folder_stamp(struct arena *arena, const char *started_utc)
{
    return text_replace(arena, text_replace(arena, started_utc, "-", ""), ":", "");
}

const char *folder_make_unique(struct arena *arena, const char *parent, const char *stamp,
                               struct error *error)
{
    if (!folder_make(parent, error)) {
        return NULL;
    }
    const char *path = file_path(arena, parent, stamp);
    for (unsigned number = 2; !platform_make_folder(path); number++) {
        if (errno != EEXIST) {
            cannot_make(path, error);
            return NULL;
        }
        path = text_format(arena, "%s/%s-%u", parent, stamp, number);
    }
    return path;
}

const char *folder_make_for_run(struct arena *arena, const char *root,
                                const struct properties *device, const char *stamp,
                                struct error *error)
{
    const char *driver = properties_driver_title(arena, device);
    const char *name = text_slug(arena, properties_device_title(device));
    if (card_is_one_of_several(device)) {
        name = text_join(arena, name, "-", text_slug(arena, card_title(arena, device)));
    }
    const char *parent = file_path(arena, file_path(arena, root, name), text_slug(arena, driver));
    return folder_make_unique(arena, parent, stamp, error);
}

const char *folder_find(struct arena *arena, const char *folder, const char *name)
{
    const char *path = file_path(arena, folder, name);
    if (platform_path_kind(path) == PATH_FILE) {
        return path;
    }
    struct text_list names;
    platform_list_folder(arena, folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        path = file_path(arena, folder, names.items[i]);
        if (text_is_any_case(names.items[i], name) && platform_path_kind(path) == PATH_FILE) {
            return path;
        }
    }
    return NULL;
}

void folder_remove_all(const char *path)
{
    struct arena arena = {0};
    struct text_list folders = {0};
    *ARENA_APPEND(&arena, &folders) = path;
    for (size_t f = 0; f < folders.count; f++) {
        struct text_list names = {0};
        platform_list_folder(&arena, folders.items[f], &names);
        for (size_t i = 0; i < names.count; i++) {
            const char *inner = file_path(&arena, folders.items[f], names.items[i]);
            if (!platform_is_link(inner) && platform_path_kind(inner) == PATH_FOLDER) {
                *ARENA_APPEND(&arena, &folders) = inner;
            } else {
                platform_remove_file(inner);
            }
        }
    }
    for (size_t f = folders.count; f-- > 0;) {
        platform_remove_folder(folders.items[f]);
    }
    arena_free(&arena);
}
