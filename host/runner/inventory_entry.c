#include "runner/inventory_entry.h"

const struct inventory_entry *entry_through(const struct inventory_entry *entry, enum api api)
{
    while (entry && entry->api != api) {
        entry = entry->twin;
    }
    return entry;
}

unsigned entry_apis(const struct inventory_entry *entry)
{
    unsigned apis = 0;
    for (; entry; entry = entry->twin) {
        apis |= API_BIT(entry->api);
    }
    return apis;
}

const char *entry_api_ids(struct arena *arena, const struct inventory_entry *entry)
{
    const char *ids = "";
    for (; entry; entry = entry->twin) {
        ids = text_join(arena, ids, " ", backend_id(entry->api));
    }
    return ids;
}

struct driver_view entry_view(const struct inventory_entry *entry, enum api api)
{
    struct driver_view view = entry->view;
    view.only_driver = entry_through(entry, api)->view.only_driver;
    return view;
}

const char *entry_refusal(struct arena *arena, const struct inventory_entry *entry,
                          const struct probe *probe, const char *build_options)
{
    const char *api = backend_of(probe->api)->title;
    if (!entry_through(entry, probe->api)) {
        return text_format(arena, "the device lacks the API that this probe needs, %s", api);
    }
    if (build_options && *build_options && !backend_can(probe->api, BACKEND_TAKES_OPTIONS)) {
        return text_format(arena, "%s's compiler takes no build options", api);
    }
    return NULL;
}

bool entry_must_be_named(const struct inventory_entry *entry)
{
    return entry->api != API_FIRST && traits_is_cpu(&entry->properties);
}
