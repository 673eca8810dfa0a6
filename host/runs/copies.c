#include "runs/copies.h"

#include "runs/curve_match.h"
#include "runs/identity.h"

static const char *start_of(const struct saved_run *run)
{
    return properties_get(&run->properties, "started_utc");
}

static bool have_same_properties(const struct properties *a, const struct properties *b)
{
    bool are_same = a->count == b->count;
    for (size_t i = 0; are_same && i < a->count; i++) {
        are_same = text_is(a->items[i].key, b->items[i].key) &&
                   text_is(a->items[i].value, b->items[i].value);
    }
    return are_same;
}

static bool are_alike_in_everything(const struct saved_run *a, const struct saved_run *b)
{
    bool are_alike = a->findings.count == b->findings.count &&
                     have_same_properties(&a->properties, &b->properties);
    for (size_t i = 0; are_alike && i < a->findings.count; i++) {
        const struct finding *own = &a->findings.items[i];
        const struct finding *other = &b->findings.items[i];
        are_alike = findings_are_alike(own, other) && text_is(own->unit, other->unit) &&
                    findings_say_the_same(own, other);
    }
    for (size_t p = 0; are_alike && p < probe_count; p++) {
        are_alike = curves_agree(&a->curves[p], &b->curves[p]);
    }
    return are_alike;
}

/* A later release may have derived a copy's values again, so curves need only agree roughly.
 * Findings are looked at only where neither run has the curve that they came from. */
static bool could_be_one_measurement(const struct saved_run *a, const struct saved_run *b)
{
    bool agree = true;
    for (size_t p = 0; agree && p < probe_count; p++) {
        agree = !a->curves[p].count || !b->curves[p].count ||
                curves_roughly_agree(&a->curves[p], &b->curves[p]);
    }
    for (size_t i = 0; agree && i < a->findings.count; i++) {
        const struct finding *own = &a->findings.items[i];
        size_t p = probe_place(own->probe);
        if (!a->curves[p].count && !b->curves[p].count) {
            const struct finding *other = findings_find(&b->findings, own->probe, own->name);
            agree = !other || findings_say_the_same(own, other);
        }
    }
    return agree;
}

/* Two runs can start in the same second with the same seed, so those alone don't make a copy. */
static bool is_copy(const struct saved_run *a, const struct saved_run *b)
{
    if (!*start_of(a)) {
        return are_alike_in_everything(a, b);
    }
    return identity_same_run(&a->properties, &b->properties) &&
           !identity_difference(&a->properties, &b->properties,
                                IDENTITY_VERSION | IDENTITY_EXPERIMENT | IDENTITY_SETTINGS |
                                    IDENTITY_POINTS) &&
           could_be_one_measurement(a, b);
}

const struct saved_run *copies_find(const struct saved_runs *runs, const struct saved_run *run)
{
    const char *start = start_of(run);
    for (size_t r = 0; r < runs->count; r++) {
        if (text_is(start_of(&runs->items[r]), start) && is_copy(&runs->items[r], run)) {
            return &runs->items[r];
        }
    }
    return NULL;
}

const struct saved_run *copies_find_measured(const struct saved_runs *runs,
                                             const struct saved_run *run)
{
    return *start_of(run) ? copies_find(runs, run) : NULL;
}
