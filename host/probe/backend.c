#include "probe/backend.h"

#define BACKEND_ENTRY(name, folder) [API_##name] = &folder##_backend,
static const struct backend *const backends[] = {EACH_API(BACKEND_ENTRY)};

const struct backend *backend_of(enum api api)
{
    return backends[api];
}

#define BACKEND_ID(name, folder) [API_##name] = #folder,

const char *backend_id(enum api api)
{
    static const char *const ids[] = {EACH_API(BACKEND_ID)};
    return ids[api];
}

const char *backend_uuid_text(struct arena *arena, const unsigned char uuid[BACKEND_UUID_BYTES])
{
    const char *text = "";
    bool is_blank = true;
    for (size_t i = 0; i < BACKEND_UUID_BYTES; i++) {
        text = text_format(arena, "%s%02x", text, uuid[i]);
        is_blank &= uuid[i] == 0;
    }
    return is_blank ? "" : text;
}

bool backend_can(enum api api, enum backend_capability capability)
{
    return (backends[api]->capabilities & capability) != 0;
}

bool backend_is_source_file(const char *name)
{
    bool is_source = false;
    for (enum api api = 0; api < API_COUNT; api++) {
        is_source |= text_ends_with_any_case(name, backends[api]->source_ending);
    }
    return is_source;
}

const char *workload_source(struct arena *arena, const struct workload *workload)
{
    const struct program *program = &workload->program;
    return !program->file || program->edited ? program->edited
                                             : backend_of(program->api)->source(arena, program);
}
