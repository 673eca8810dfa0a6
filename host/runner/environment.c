#include "runner/environment.h"

#include "base/platform.h"
#include "results/power_source.h"
#include "results/privacy.h"
#include "results/redaction.h"

#include <string.h>

/* Results get shared, so these are narrow: AMD_ or CUDA_ alone could catch someone's secrets. */
static const char *const prefixes[] = {
    "AMD_DEBUG=",  "AMD_OCL_",       "CL_CONFIG_",    "CLOVER_",     "CUDA_CACHE_",
    "CUDA_FORCE_", "GALLIUM_",       "GPU_ENABLE_",   "GPU_MAX_",    "GPU_NUM_",
    "HSA_CU_MASK", "HSA_ENABLE_",    "HSA_OVERRIDE_", "LP_",         "MESA_SHADER_CACHE_",
    "OCL_ICD_",    "OPENCL_LAYERS=", "POCL_",         "R600_DEBUG=", "ROC_ENABLE_",
    "RUSTICL_",
};

static bool affects_drivers(const char *variable)
{
    bool affects = false;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        affects |= text_starts_with(variable, prefixes[i]);
    }
    return affects;
}

static struct property split(struct arena *arena, const char *variable)
{
    size_t length = strcspn(variable, "=");
    return (struct property){text_format(arena, "%.*s", (int)length, variable),
                             variable + length + (variable[length] == '=')};
}

void environment_record_one(struct arena *arena, const char *variable,
                            struct properties *properties)
{
    struct property set = split(arena, variable);
    properties_set(arena, properties, text_format(arena, "env.%s", set.key),
                   privacy_variable(arena, set.key, set.value));
}

static void record(struct arena *arena, const char *variable, struct properties *properties)
{
    if (affects_drivers(variable)) {
        environment_record_one(arena, variable, properties);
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

const char *environment_redact(struct arena *arena, const char *text,
                               const struct text_list *settings, const char *build_options)
{
    struct text_list secrets = {0};
    for (char **variable = platform_environment(arena); *variable; variable++) {
        struct property set = split(arena, *variable);
        if (affects_drivers(*variable) || text_has_word("HOME USERPROFILE", set.key)) {
            privacy_add_secrets_of_variable(arena, set.key, set.value, &secrets);
        }
    }
    for (size_t i = 0; i < settings->count; i++) {
        struct property set = split(arena, settings->items[i]);
        privacy_add_secrets_of_variable(arena, set.key, set.value, &secrets);
    }
    privacy_add_secrets_of_options(arena, build_options ? build_options : "", &secrets);
    return redaction_of(arena, text, &secrets);
}
