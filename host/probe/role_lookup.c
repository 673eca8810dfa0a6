#include "probe/role_lookup.h"

/* The findings that can have one role, in the order in which they take it. */
enum standing {
    FIRST,
    FALLBACK,
    STAND_IN, /* a fallback that was measured in another stage */
};

static struct role_holder declared(enum role role, unsigned level, enum standing standing)
{
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            const struct finding_kind *kind = &probes[p]->findings[i];
            enum standing own = !kind->is_fallback ? FIRST : probes[p]->stage ? STAND_IN : FALLBACK;
            if (kind->role == role && kind->level == level && own == standing) {
                return (struct role_holder){probes[p], kind};
            }
        }
    }
    return (struct role_holder){0};
}

struct role_holder role_holder(enum role role, unsigned level)
{
    return declared(role, level, FIRST);
}

static const struct finding *finding_of(const struct findings *findings, struct role_holder holder)
{
    return holder.kind ? findings_find(findings, holder.probe->id, holder.kind->name) : NULL;
}

const struct finding *role_find_level(const struct findings *findings, enum role role,
                                      unsigned level)
{
    const struct finding *first = finding_of(findings, declared(role, level, FIRST));
    const struct finding *second = finding_of(findings, declared(role, level, FALLBACK));
    return second &&
                   (!first || (second->status < first->status && status_has_value(second->status)))
               ? second
               : first;
}

const struct finding *role_find(const struct findings *findings, enum role role)
{
    return role_find_level(findings, role, 0);
}

struct role_answer role_answer(const struct findings *findings, enum role role, unsigned level)
{
    const struct finding *own = role_find_level(findings, role, level);
    struct role_holder holder = declared(role, level, STAND_IN);
    const struct finding *stand_in = finding_of(findings, holder);
    if (stand_in && stand_in->status != STATUS_UNSUPPORTED &&
        (!own || own->status == STATUS_UNSUPPORTED)) {
        return (struct role_answer){stand_in, holder.probe->stage};
    }
    return (struct role_answer){own, NULL};
}
