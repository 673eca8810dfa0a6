#include "runner/driver_settings.h"

#include "base/platform.h"
#include "probe/traits.h"

#include <stdlib.h>

#define POCL "Portable Computing Language"

static void add_unless_set(struct arena *arena, const char *name, const char *value,
                           struct text_list *settings)
{
    if (!getenv(name)) {
        *ARENA_APPEND(arena, settings) = text_format(arena, "%s=%s", name, value);
    }
}

void driver_settings_add_rusticl_devices(struct arena *arena, struct text_list *settings)
{
    add_unless_set(arena, "RUSTICL_ENABLE", "radeonsi", settings);
}

void driver_settings_add_rusticl_features(struct arena *arena, struct text_list *settings)
{
    add_unless_set(arena, "RUSTICL_FEATURES", "fp64,fp16", settings);
}

/* PoCL pins its nth thread to the nth processor, whichever ones the process was given. */
void driver_settings_add_pinning(struct arena *arena, const struct properties *device,
                                 struct text_list *settings)
{
    struct processor_times system = platform_processor_times();
    if (traits_is_pocl_cpu(device) && !system.is_confined && system.processors > 1 &&
        properties_number(device, "compute_units") == system.processors) {
        add_unless_set(arena, "POCL_AFFINITY", "1", settings);
    }
}

static struct text_list mesa_flags(struct arena *arena)
{
    const char *given = getenv("AMD_DEBUG");
    return text_words(arena, text_replace(arena, given ? given : "", ",", " "));
}

static void add_mesa_wave(struct arena *arena, unsigned wave, struct text_list *settings)
{
    /* The user's own flags stay, but for one that would overrule this choice. */
    struct text_list words = mesa_flags(arena);
    const char *flags = "";
    for (size_t i = 0; i < words.count; i++) {
        if (!text_has_word("w32cs w64cs", words.items[i])) {
            flags = text_join(arena, flags, ",", words.items[i]);
        }
    }
    flags = text_join(arena, flags, ",", text_format(arena, "w%ucs", wave));
    *ARENA_APPEND(arena, settings) = text_format(arena, "AMD_DEBUG=%s", flags);
}

void driver_settings_add_one_wave(struct arena *arena, const struct properties *device,
                                  struct text_list *settings)
{
    struct text_list flags = mesa_flags(arena);
    if (traits_is_rusticl(device) && text_is(properties_get(device, "device_vendor"), "AMD") &&
        !text_list_has(&flags, "w64cs")) {
        add_mesa_wave(arena, 32, settings);
    }
}

void driver_settings_add_wave(struct arena *arena, unsigned wave, struct text_list *settings)
{
    add_mesa_wave(arena, wave, settings);
    *ARENA_APPEND(arena, settings) = text_format(arena, "GPU_ENABLE_WAVE32_MODE=%d", wave == 32);
}

static const struct kernel_cache {
    const char *platform;
    const char *variable; /* which turns the cache off, with this value */
    const char *off;
    const char *folder_variable;
} kernel_caches[] = {
    {POCL, "POCL_KERNEL_CACHE", "0", "POCL_CACHE_DIR"},
    {"rusticl", "MESA_SHADER_CACHE_DISABLE", "true", "MESA_SHADER_CACHE_DIR"},
    {"OpenGL", "MESA_SHADER_CACHE_DISABLE", "true", "MESA_SHADER_CACHE_DIR"},
    {"NVIDIA CUDA", "CUDA_CACHE_DISABLE", "1", "CUDA_CACHE_PATH"},
};

static const struct kernel_cache *cache_of(const struct properties *device)
{
    for (size_t i = 0; i < COUNT_OF(kernel_caches); i++) {
        if (text_is(properties_get(device, "platform_name"), kernel_caches[i].platform)) {
            return &kernel_caches[i];
        }
    }
    return NULL;
}

bool driver_settings_keep_builds(const struct properties *device)
{
    const struct kernel_cache *cache = cache_of(device);
    const char *value = cache ? getenv(cache->variable) : NULL;
    return cache && (!value || !text_is(value, cache->off));
}

/* The order is that of PoCL's pocl_cache_init_topdir(). */
const char *driver_settings_unwritable_cache(struct arena *arena, const struct properties *platform)
{
    static const char *const places[][2] = {
        {"POCL_CACHE_DIR", ""}, {"XDG_CACHE_HOME", "/pocl"}, {"HOME", "/.cache/pocl"}};
    bool is_pocl = text_is(properties_get(platform, "platform_name"), POCL);
    for (size_t i = 0; is_pocl && i < COUNT_OF(places); i++) {
        const char *root = getenv(places[i][0]);
        if (root && *root) {
            const char *folder = text_format(arena, "%s%s", root, places[i][1]);
            return platform_can_write_in(folder) ? NULL : folder;
        }
    }
    return NULL;
}

void driver_settings_add_no_cache(struct arena *arena, const struct properties *device,
                                  struct text_list *settings)
{
    const struct kernel_cache *cache = cache_of(device);
    if (cache) {
        *ARENA_APPEND(arena, settings) = text_format(arena, "%s=%s", cache->variable, cache->off);
    }
}

void driver_settings_add_cache(struct arena *arena, const struct properties *device,
                               const char *folder, struct text_list *settings)
{
    const struct kernel_cache *cache = cache_of(device);
    if (cache) {
        *ARENA_APPEND(arena, settings) =
            text_format(arena, "%s=%s", cache->folder_variable, folder);
    }
}
