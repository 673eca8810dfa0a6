#include "analysis/saved_run.h"

#include "analysis/derive.h"
#include "results/folder.h"

#include <stdlib.h>
#include <string.h>

/* The index of the finding's probe, or `probe_count` where that probe isn't known. */
static size_t probe_place(const struct finding *finding)
{
    size_t place = 0;
    while (place < probe_count && !text_is(probes[place]->id, finding->probe)) {
        place++;
    }
    return place;
}

static int compare_findings(const void *left, const void *right)
{
    const struct finding *a = left;
    const struct finding *b = right;
    if (!text_is(a->probe, b->probe)) {
        return probe_place(a) < probe_place(b) ? -1 : 1;
    }
    const struct finding_kind *a_kind = probe_finding_kind(a);
    const struct finding_kind *b_kind = probe_finding_kind(b);
    if (a_kind && b_kind) {
        return (a_kind > b_kind) - (a_kind < b_kind);
    }
    return a_kind || b_kind ? !a_kind - !b_kind : strcmp(a->name, b->name);
}

static void sort(struct findings *findings)
{
    if (findings->count > 1) {
        qsort(findings->items, findings->count, sizeof(*findings->items), compare_findings);
    }
}

static void add_if_new(struct arena *arena, struct findings *findings,
                       const struct finding *finding)
{
    if (finding->name && !findings_find(findings, finding->probe, finding->name)) {
        *ARENA_APPEND(arena, findings) = *finding;
    }
}

struct findings saved_runs_findings(struct arena *arena, const struct saved_runs *runs)
{
    struct findings all = {0};
    for (size_t r = 0; r < runs->count; r++) {
        for (size_t i = 0; i < runs->items[r].findings.count; i++) {
            add_if_new(arena, &all, &runs->items[r].findings.items[i]);
        }
    }
    sort(&all);
    return all;
}

static bool read_findings(struct arena *arena, struct saved_run *run, struct error *error)
{
    const char *path = folder_find(arena, run->folder, FINDINGS_FILE);
    if (path && !findings_read(arena, path, &run->findings, error)) {
        return false;
    }
    for (size_t i = 0; i < run->findings.count; i++) {
        struct finding *finding = &run->findings.items[i];
        const struct finding_kind *kind = probe_finding_kind(finding);
        if (probe_place(finding) == probe_count) {
            error_set(error, EXIT_BAD_INPUT, "%s holds findings of an unknown probe, \"%.40s\"",
                      path, finding->probe);
            return error_hint(error, "a newer waveprobe may have written it");
        }
        if (kind && (!*finding->unit || text_is_any_case(finding->unit, kind->unit))) {
            finding->unit = kind->unit;
        }
    }
    return true;
}

struct saved_run saved_run_from_analysis(struct arena *arena, const struct analysis *analysis)
{
    struct saved_run run = {analysis->folder, analysis->run, analysis_findings(arena, analysis),
                            arena_alloc(arena, probe_count, sizeof(*run.curves))};
    for (size_t p = 0, i = 0; i < analysis->count; p++) {
        if (analysis->items[i].probe == probes[p]) {
            run.curves[p] = analysis->items[i++].curves;
        }
    }
    return run;
}

/* The samples are by far the largest file, so they are read only where a curve may be missing. */
static bool read_curves(struct arena *arena, struct saved_run *run, struct error *error)
{
    bool complete = run->findings.count > 0;
    for (size_t p = 0; p < probe_count; p++) {
        const char *path = folder_find(arena, run->folder, analysis_curve_file(arena, probes[p]));
        if (path && !curves_read(arena, path, &run->curves[p], error)) {
            return false;
        }
    }
    for (size_t i = 0; i < run->findings.count; i++) {
        complete &= run->curves[probe_place(&run->findings.items[i])].count > 0;
    }
    struct analysis derived = {0};
    if (!complete && !analyze_read(arena, run->folder, &derived, error)) {
        return false;
    }
    const struct curves *curves = saved_run_from_analysis(arena, &derived).curves;
    for (size_t p = 0; p < probe_count; p++) {
        run->curves[p] = run->curves[p].count ? run->curves[p] : curves[p];
    }
    return true;
}

static bool read_run(struct arena *arena, const char *folder, struct saved_run *run,
                     struct error *error)
{
    *run = (struct saved_run){.folder = folder,
                              .curves = arena_alloc(arena, probe_count, sizeof(*run->curves))};
    const char *path = folder_find(arena, folder, RUN_FILE);
    if ((path && !properties_read(arena, path, &run->properties, error)) ||
        !read_findings(arena, run, error) || !read_curves(arena, run, error)) {
        return false;
    }
    for (size_t p = 0; p < probe_count; p++) {
        const struct finding *derived =
            run->curves[p].count
                ? derive_findings(arena, probes[p], &run->curves[p], &run->properties)
                : NULL;
        for (size_t i = 0; derived && i < probes[p]->finding_count; i++) {
            if (!probes[p]->findings[i].optional || status_has_value(derived[i].status)) {
                add_if_new(arena, &run->findings, &derived[i]);
            }
        }
    }
    sort(&run->findings);
    return true;
}

bool saved_runs_add(struct arena *arena, const char *path, struct saved_runs *runs,
                    struct error *error)
{
    struct text_list folders;
    bool done = analyze_find_runs(arena, path, true, &folders, error);
    for (size_t i = 0; done && i < folders.count; i++) {
        done = read_run(arena, folders.items[i], ARENA_APPEND(arena, runs), error);
    }
    return done;
}

bool saved_runs_add_all(struct arena *arena, const struct text_list *paths, struct saved_runs *runs,
                        struct error *error)
{
    bool done = true;
    for (size_t i = 0; done && i < paths->count; i++) {
        done = saved_runs_add(arena, paths->items[i], runs, error);
    }
    return done;
}

const char *saved_run_name(struct arena *arena, const struct saved_run *run)
{
    const struct properties *properties = &run->properties;
    const char *title = properties_device_title(properties);
    const char *wave = properties_get(properties, "wave_mode");
    const char *name = text_join(arena, *title ? title : "Unnamed device", ", ",
                                 properties_driver_title(arena, properties));
    name = *wave ? text_format(arena, "%s, wave%s", name, wave) : name;
    return text_join(arena, name, ": ", properties_get(properties, "label"));
}
