#include "probe/role_lookup.h"

static struct role_holder declared(enum role role, unsigned level, bool is_fallback)
{
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            const struct finding_kind *kind = &probes[p]->findings[i];
            if (kind->role == role && kind->level == level && kind->is_fallback == is_fallback) {
                return (struct role_holder){probes[p], kind};
            }
        }
    }
    return (struct role_holder){0};
}

struct role_holder role_holder(enum role role, unsigned level)
{
    return declared(role, level, false);
}

static const struct finding *finding_of(const struct findings *findings, struct role_holder holder)
{
    return holder.kind ? findings_find(findings, holder.probe->id, holder.kind->name) : NULL;
}

const struct finding *role_find_level(const struct findings *findings, enum role role,
                                      unsigned level)
{
    const struct finding *first = finding_of(findings, declared(role, level, false));
    const struct finding *second = finding_of(findings, declared(role, level, true));
    return second &&
                   (!first || (second->status < first->status && status_has_value(second->status)))
               ? second
               : first;
}

const struct finding *role_find(const struct findings *findings, enum role role)
{
    return role_find_level(findings, role, 0);
}
