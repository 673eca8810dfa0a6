#include "runner/environment.h"

#include "results/power_source.h"

#include <string.h>

/* Results get shared, so these are narrow: AMD_ or CUDA_ alone could catch someone's secrets. */
static const char *const prefixes[] = {
    "AMD_DEBUG=",  "AMD_OCL_",       "CL_CONFIG_",    "CLOVER_",     "CUDA_CACHE_",
    "CUDA_FORCE_", "GALLIUM_",       "GPU_ENABLE_",   "GPU_MAX_",    "GPU_NUM_",
    "HSA_CU_MASK", "HSA_ENABLE_",    "HSA_OVERRIDE_", "LP_",         "MESA_SHADER_CACHE_",
    "OCL_ICD_",    "OPENCL_LAYERS=", "POCL_",         "ROC_ENABLE_", "RUSTICL_",
};

static void record(struct arena *arena, const char *variable, struct properties *properties)
{
    const char *value = strchr(variable, '=');
    for (size_t i = 0; value && i < COUNT_OF(prefixes); i++) {
        if (text_starts_with(variable, prefixes[i])) {
            const char *key = text_format(arena, "env.%.*s", (int)(value - variable), variable);
            /* A path can hold the user's name. */
            properties_set(arena, properties, key, strpbrk(value, "/\\") ? "(a path)" : value + 1);
        }
    }
}

void environment_record(struct arena *arena, char *const *variables,
                        const struct text_list *settings, struct properties *properties)
{
    struct text_list sorted = {0};
    for (; *variables; variables++) {
        *ARENA_APPEND(arena, &sorted) = *variables;
    }
    text_list_sort(&sorted);
    for (size_t i = 0; i < sorted.count; i++) {
        record(arena, sorted.items[i], properties);
    }
    for (size_t i = 0; i < settings->count; i++) {
        record(arena, settings->items[i], properties);
    }
    power_source_record(arena, properties);
}
