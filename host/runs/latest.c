#include "runs/latest.h"

#include "base/platform.h"
#include "results/folder.h"
#include "results/search.h"

#include <string.h>

const char *latest_run(struct arena *arena, const char *root)
{
    if (platform_path_kind(root) != PATH_FOLDER) {
        return NULL;
    }
    struct text_list names = text_words(arena, FINDINGS_FILE " " SAMPLES_FILE);
    struct text_list folders = search_folders(arena, root, &names, &(struct text_list){0});
    const char *latest = NULL;
    const char *latest_start = "";
    for (size_t i = 0; i < folders.count; i++) {
        const char *path = folder_find(arena, folders.items[i], RUN_FILE);
        struct properties run = {0};
        if (!path || !properties_read(arena, path, &run, &(struct error){0})) {
            continue;
        }
        /* Of two that started in one second, the later has a suffix, and so comes second. */
        const char *start = properties_get(&run, "started_utc");
        if (*start && strcmp(start, latest_start) >= 0) {
            latest = folders.items[i];
            latest_start = start;
        }
    }
    return latest;
}
