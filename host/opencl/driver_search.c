#include "opencl/driver_search.h"

#include "base/file.h"
#include "base/platform.h"
#include "opencl/api.h"

#include <stdlib.h>

#define NVIDIA "NVIDIA CUDA"
#define AMD "AMD Accelerated Parallel Processing"

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static void add_icd_file(struct arena *arena, const char *path, struct drivers *drivers)
{
    char *text;
    size_t size_bytes;
    if (text_ends_with_any_case(path, ".icd") &&
        file_read(arena, path, &text, &size_bytes, &(struct error){0}) &&
        *text_clean(arena, text)) {
        *ARENA_APPEND(arena, drivers) = (struct driver){path, .library = text_clean(arena, text)};
    }
}

struct drivers driver_search_registered(struct arena *arena)
{
    struct drivers drivers = {0};
    const char *usual = platform_icd_folder();
    if (!usual) {
        return drivers;
    }
    const char *chosen = setting("OCL_ICD_VENDORS");
    const char *place = chosen ? chosen : usual;
    struct text_list names;
    if (platform_list_folder(arena, place, &names)) {
        for (size_t i = 0; i < names.count; i++) {
            add_icd_file(arena, file_path(arena, place, names.items[i]), &drivers);
        }
    } else if (text_ends_with_any_case(place, ".icd")) {
        /* ocl-icd looks for a bare name in the usual folder first. */
        if (file_name(place) == place) {
            add_icd_file(arena, file_path(arena, usual, place), &drivers);
        }
        if (drivers.count == 0) {
            add_icd_file(arena, place, &drivers);
        }
    } else if (chosen) {
        *ARENA_APPEND(arena, &drivers) = (struct driver){chosen, .library = chosen};
    }
    return drivers;
}

static void add_if_in(struct arena *arena, const char *folder, const char *name,
                      const char *platform, struct drivers *drivers)
{
    const char *path = file_path(arena, folder, name);
    if (platform_path_kind(path) == PATH_FILE) {
        *ARENA_APPEND(arena, drivers) = (struct driver){path, path, folder, platform};
    }
}

static void add_by_name(struct arena *arena, const char *name, const char *platform,
                        struct drivers *drivers)
{
    *ARENA_APPEND(arena, drivers) = (struct driver){name, name, NULL, platform};
}

/* /opt/rocm is a link to the default release, and may be missing. Releases before 5.2 keep OpenCL
 * in a folder of its own. The name without a number may come only with the files for developers. */
static void add_rocm(struct arena *arena, struct drivers *drivers)
{
    static const char *const folders[] = {"lib", "opencl/lib"};
    static const char *const names[] = {"libamdocl64.so.2", "libamdocl64.so"};
    struct text_list releases;
    platform_list_folder(arena, "/opt", &releases);
    for (size_t i = 0; i < releases.count; i++) {
        for (size_t f = 0; text_starts_with(releases.items[i], "rocm") && f < COUNT_OF(folders);
             f++) {
            const char *folder = text_format(arena, "/opt/%s/%s", releases.items[i], folders[f]);
            size_t before = drivers->count;
            for (size_t n = 0; n < COUNT_OF(names) && drivers->count == before; n++) {
                add_if_in(arena, folder, names[n], AMD, drivers);
            }
        }
    }
}

struct drivers driver_search_unregistered(struct arena *arena)
{
    static const char nvidia[] = "libnvidia-opencl.so.1";
    struct drivers drivers = {0};
    if (driver_search_replaces_loader() && !setting("OCL_ICD_VENDORS")) {
        add_by_name(arena, nvidia, NVIDIA, &drivers);
        add_if_in(arena, "/usr/local/nvidia/lib64", nvidia, NVIDIA, &drivers);
        add_if_in(arena, "/usr/local/nvidia/lib", nvidia, NVIDIA, &drivers);
        add_rocm(arena, &drivers);
        add_by_name(arena, "libOpenCL.so", NULL, &drivers);
    }
    return drivers;
}

bool driver_search_replaces_loader(void)
{
    return platform_icd_folder() && !setting(OPENCL_LOADER_VARIABLE);
}
