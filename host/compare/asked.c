#include "compare/asked.h"

#include "probe/point_choice.h"

enum effort asked_effort(const char *name)
{
    return text_is(name, effort_name(EFFORT_QUICK))      ? EFFORT_QUICK
           : text_is(name, effort_name(EFFORT_THOROUGH)) ? EFFORT_THOROUGH
                                                         : EFFORT_DEFAULT;
}

bool asked_only_for_points(const struct saved_runs *runs)
{
    size_t chosen = 0;
    for (size_t r = 0; r < runs->count; r++) {
        chosen += *properties_get(&runs->items[r].properties, PROPERTY_POINTS) != '\0';
    }
    return chosen > 0 && chosen == runs->count;
}

/* A run records it as the probe starts. It is 0 for a probe that never did, and in a typed run. */
static double revision_in(const struct saved_run *run, const char *probe)
{
    struct arena arena = {0};
    double revision =
        properties_number(&run->properties, text_join(&arena, "revision", ".", probe));
    arena_free(&arena);
    return revision;
}

static bool has_findings_of(const struct saved_run *run, const char *probe)
{
    for (size_t i = 0; i < run->findings.count; i++) {
        if (text_is(run->findings.items[i].probe, probe)) {
            return true;
        }
    }
    return false;
}

bool asked_for_whole_probe(const struct saved_runs *runs, const char *probe)
{
    for (const struct saved_run *run = runs->items; run < runs->items + runs->count; run++) {
        if (revision_in(run, probe) > 0 && !properties_chose_points(&run->properties, probe)) {
            return true;
        }
    }
    return false;
}

static bool chose(const struct saved_run *run, const struct verdict_row *row)
{
    struct arena arena = {0};
    bool has = text_has_word(properties_get(&run->properties, PROPERTY_POINTS),
                             text_join(&arena, row->probe, ".", row->name));
    arena_free(&arena);
    return has;
}

/* Only the probe's present revision is known here. One that searches goes where its curve leads. */
static bool is_always_given(const struct saved_run *run, const struct probe *probe,
                            const struct verdict_row *row)
{
    if (revision_in(run, probe->id) != probe->revision) {
        return false;
    }
    if (!row->point) {
        const struct finding_kind *kind =
            probe_finding_kind(&(struct finding){row->probe, .name = row->name});
        return kind && !kind->optional;
    }
    return !probe->refine &&
           point_choice_check(
               &(struct chosen_point){probe, row->point->series, row->point->x}, &run->properties,
               asked_effort(properties_get(&run->properties, "effort")), &(struct error){0});
}

static bool should_have(const struct saved_run *run, const struct verdict_row *row)
{
    if (properties_chose_points(&run->properties, row->probe)) {
        return row->point && chose(run, row);
    }
    size_t p = probe_place(row->probe);
    bool has_nothing = row->point ? run->curves[p].count == 0 : !has_findings_of(run, row->probe);
    return revision_in(run, row->probe) > 0 &&
           (has_nothing || is_always_given(run, probes[p], row));
}

bool asked_for_row(const struct saved_runs *runs, const struct verdict_row *row)
{
    for (size_t r = 0; r < runs->count; r++) {
        if (should_have(&runs->items[r], row)) {
            return true;
        }
    }
    return false;
}
