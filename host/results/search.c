#include "results/search.h"

#include "base/file.h"
#include "base/platform.h"

#include <errno.h>
#include <string.h>

struct search {
    struct arena *arena;
    const struct text_list *names;
    struct text_list *notices;
    struct text_list found;
    struct text_list folders;    /* to look in */
    struct text_list links;      /* to folders; they wait, so that a run goes by its own name */
    struct text_list real_paths; /* of the folders looked in */
};

static void leave_out(struct search *search, const char *path, const char *cause)
{
    *ARENA_APPEND(search->arena, search->notices) =
        text_format(search->arena, "%s is left out: %s", path, cause);
}

/* Gives whether it is one of the named files. */
static bool visit_entry(struct search *search, const char *folder, const char *name)
{
    const char *path = file_path(search->arena, folder, name);
    enum path_kind kind = platform_path_kind(path);
    int cause = errno;
    const char *lower = text_lower(search->arena, name);
    const char *ending = strrchr(lower, '.');
    bool is_named =
        text_list_has(search->names, lower) || (ending && text_list_has(search->names, ending));
    if (kind == PATH_MISSING && (cause != ENOENT || platform_is_link(path))) {
        leave_out(search, path, cause == ENOENT ? "the link leads nowhere" : strerror(cause));
    } else if (kind == PATH_FOLDER) {
        struct text_list *list = platform_is_link(path) ? &search->links : &search->folders;
        *ARENA_APPEND(search->arena, list) = path;
    } else if (kind == PATH_OTHER && is_named) {
        leave_out(search, path, "it is not an ordinary file");
    }
    return kind == PATH_FILE && is_named;
}

static void visit_folder(struct search *search, const char *folder, bool is_behind_link)
{
    const char *real_path = platform_real_path(search->arena, folder);
    if (is_behind_link && text_list_has(&search->real_paths, real_path)) {
        return;
    }
    *ARENA_APPEND(search->arena, &search->real_paths) = real_path;
    struct text_list entries;
    bool holds_one = false;
    if (!platform_list_folder(search->arena, folder, &entries)) {
        leave_out(search, folder, strerror(errno));
    }
    for (size_t i = 0; i < entries.count; i++) {
        holds_one |= entries.items[i][0] != '.' && visit_entry(search, folder, entries.items[i]);
    }
    if (holds_one) {
        *ARENA_APPEND(search->arena, &search->found) = folder;
    }
}

static bool leads_above(struct arena *arena, const char *link, const char *real_root)
{
    const char *target = platform_real_path(arena, link);
    size_t length = strlen(target);
    return text_starts_with(real_root, target) && real_root[length] &&
           (strchr(PLATFORM_SEPARATORS, real_root[length]) ||
            strchr(PLATFORM_SEPARATORS, target[length - 1]));
}

struct text_list search_folders(struct arena *arena, const char *root,
                                const struct text_list *names, struct text_list *notices)
{
    struct search search = {.arena = arena, .names = names, .notices = notices};
    visit_folder(&search, root, false);
    for (size_t f = 0, l = 0; f < search.folders.count || l < search.links.count;) {
        if (f < search.folders.count) {
            visit_folder(&search, search.folders.items[f++], l > 0);
        } else if (leads_above(arena, search.links.items[l], search.real_paths.items[0])) {
            leave_out(&search, search.links.items[l++],
                      "the link leads above the folder that was named");
        } else {
            visit_folder(&search, search.links.items[l++], true);
        }
    }
    text_list_sort(&search.found);
    return search.found;
}
