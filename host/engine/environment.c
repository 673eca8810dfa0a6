#include "engine/environment.h"

#include <string.h>

/* Results get shared, so these are narrow: AMD_ or CUDA_ alone could catch someone's secrets. */
static const char *const prefixes[] = {
    "AMD_DEBUG=",  "AMD_OCL_",       "CL_CONFIG_",    "CLOVER_",     "CUDA_CACHE_",
    "CUDA_FORCE_", "GALLIUM_",       "GPU_ENABLE_",   "GPU_MAX_",    "GPU_NUM_",
    "HSA_CU_MASK", "HSA_ENABLE_",    "HSA_OVERRIDE_", "LP_",         "MESA_SHADER_CACHE_",
    "OCL_ICD_",    "OPENCL_LAYERS=", "POCL_",         "ROC_ENABLE_", "RUSTICL_",
};

void environment_record(struct arena *arena, char *const *variables, struct properties *properties)
{
    struct text_list found = {0};
    for (; *variables; variables++) {
        for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
            if (text_starts_with(*variables, prefixes[i]) && strchr(*variables, '=')) {
                *ARENA_APPEND(arena, &found) = *variables;
            }
        }
    }
    text_list_sort(&found);
    for (size_t i = 0; i < found.count; i++) {
        const char *value = strchr(found.items[i], '=') + 1;
        const char *key =
            text_format(arena, "env.%.*s", (int)(value - found.items[i]) - 1, found.items[i]);
        /* A path can hold the user's name. */
        properties_set(arena, properties, key, strpbrk(value, "/\\") ? "(a path)" : value);
    }
}
