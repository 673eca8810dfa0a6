#include "analysis/saved_run.h"

#include "analysis/carried.h"
#include "analysis/derive.h"
#include "analysis/reduce.h"
#include "analysis/sources.h"
#include "base/platform.h"
#include "results/folder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_findings(const void *left, const void *right)
{
    const struct finding *a = left;
    const struct finding *b = right;
    if (!text_is(a->probe, b->probe)) {
        return probe_place(a->probe) < probe_place(b->probe) ? -1 : 1;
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
        derive_allow_for_interruption(&run->properties, &run->findings.items[i]);
    }
    return analyze_check_findings(path, &run->findings, error);
}

struct saved_run saved_run_from_analysis(struct arena *arena, const struct analysis *analysis)
{
    struct saved_run run = {analysis->folder, analysis->run, analysis_findings(arena, analysis),
                            .curves = arena_alloc(arena, probe_count, sizeof(*run.curves))};
    sort(&run.findings);
    for (size_t p = 0, i = 0; i < analysis->count; p++) {
        if (analysis->items[i].probe == probes[p]) {
            run.curves[p] = analysis->items[i++].curves;
        }
    }
    return run;
}

/* The samples are by far the largest file, so they are read only where a curve may be missing. */
static bool read_curves(struct arena *arena, struct saved_run *run, struct text_list *notices,
                        struct error *error)
{
    bool complete = run->findings.count > 0;
    for (size_t p = 0; p < probe_count; p++) {
        const char *path = folder_find(arena, run->folder, analysis_curve_file(arena, probes[p]));
        if (path && !sources_read_curves(arena, probes[p], (struct csv_source){path, NULL},
                                         &run->curves[p], notices, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < run->findings.count; i++) {
        size_t p = probe_place(run->findings.items[i].probe);
        complete &=
            run->curves[p].count > 0 || sources_are_newer(arena, &run->properties, probes[p]);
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

/* A run's samples, read when they are first needed. Damaged ones count as none. */
struct lazy_samples {
    struct arena arena;
    struct samples samples;
    bool is_read;
};

static struct curves measured_curves(struct lazy_samples *lazy, const struct saved_run *run,
                                     size_t p)
{
    if (!lazy->is_read && !sources_read_samples(&lazy->arena, run->folder, &run->properties,
                                                &lazy->samples, &(struct error){0})) {
        lazy->samples = (struct samples){0};
    }
    lazy->is_read = true;
    return reduce_samples(&lazy->arena, &lazy->samples, probes[p]->id).curves;
}

/* Whether the probe's curve file has been changed since the stored findings were written. */
static bool curve_was_edited(struct arena *arena, const struct saved_run *run, size_t p,
                             struct lazy_samples *samples)
{
    struct ledger ledger = ledger_open(arena, run->folder);
    const char *path = folder_find(arena, run->folder, analysis_curve_file(arena, probes[p]));
    enum ledger_entry entry =
        path ? ledger_check(&ledger, sources_key(arena, probes[p]), path) : LEDGER_SAME;
    if (entry != LEDGER_UNLISTED) {
        return entry == LEDGER_CHANGED;
    }
    /* The first release kept no ledger. Copying changes files' times too, so the samples have a
     * say. */
    if (!ledger_may_replace(&ledger, FINDINGS_FILE, &findings_form) ||
        platform_modified_ns(path) <=
            platform_modified_ns(file_path(arena, run->folder, FINDINGS_FILE))) {
        return false;
    }
    struct curves measured = measured_curves(samples, run, p);
    return !sources_roughly_agree(&run->curves[p], &measured);
}

static bool any_differs(const struct findings *stored, const struct probe *probe,
                        const struct finding *derived)
{
    for (size_t i = 0; i < probe->finding_count; i++) {
        const struct finding *twin = findings_find(stored, probe->id, probe->findings[i].name);
        if (twin && (!derived[i].name || !findings_say_the_same(twin, &derived[i]))) {
            return true;
        }
    }
    return false;
}

static void drop_findings(struct findings *findings, const struct probe *probe)
{
    size_t kept = 0;
    for (size_t i = 0; i < findings->count; i++) {
        findings->items[kept] = findings->items[i];
        kept += !text_is(findings->items[i].probe, probe->id);
    }
    findings->count = kept;
}

/* Adds what the probe's curves give and the stored findings lack, or replaces stale ones. */
static void complete_findings(struct arena *arena, struct saved_run *run, size_t p,
                              struct lazy_samples *samples)
{
    const struct probe *probe = probes[p];
    struct finding *derived = derive_findings(arena, probe, &run->curves[p], &run->properties);
    bool is_stale = !run->is_carried && any_differs(&run->findings, probe, derived) &&
                    curve_was_edited(arena, run, p, samples);
    if (is_stale) {
        drop_findings(&run->findings, probe);
    }
    for (size_t i = 0; i < probe->finding_count; i++) {
        /* Only the whole run's analysis can bear out its clock. */
        derived[i].per_clock = is_stale ? NAN : derived[i].per_clock;
        if (!probe->findings[i].optional || status_has_value(derived[i].status)) {
            add_if_new(arena, &run->findings, &derived[i]);
        }
    }
}

static void complete_run(struct arena *arena, struct saved_run *run)
{
    struct lazy_samples samples = {0};
    for (size_t p = 0; p < probe_count; p++) {
        if (run->curves[p].count && !sources_are_newer(arena, &run->properties, probes[p])) {
            complete_findings(arena, run, p, &samples);
        }
        curves_round(&run->curves[p]);
    }
    findings_round(&run->findings);
    arena_free(&samples.arena);
    sort(&run->findings);
}

/* Reading a run takes several times the memory that its values need, so only a copy is kept. */
static bool read_run(struct arena *arena, const char *folder, struct saved_runs *runs,
                     struct error *error)
{
    struct arena scratch = {0};
    struct text_list notices = {0};
    struct saved_run run = {.folder = folder,
                            .curves = arena_alloc(&scratch, probe_count, sizeof(*run.curves))};
    const char *path = folder_find(&scratch, folder, RUN_FILE);
    bool done = (!path || properties_read(&scratch, path, &run.properties, error)) &&
                read_findings(&scratch, &run, error) &&
                read_curves(&scratch, &run, &notices, error);
    for (size_t i = 0; i < notices.count; i++) {
        *ARENA_APPEND(arena, &runs->notices) = text_copy(arena, notices.items[i]);
    }
    if (done) {
        complete_run(&scratch, &run);
        struct saved_run *kept = ARENA_APPEND(arena, runs);
        *kept = (struct saved_run){folder, properties_copy(arena, &run.properties),
                                   findings_copy(arena, &run.findings),
                                   .curves = arena_alloc(arena, probe_count, sizeof(*run.curves))};
        for (size_t p = 0; p < probe_count; p++) {
            kept->curves[p] = curves_copy(arena, &run.curves[p]);
        }
    }
    arena_free(&scratch);
    return done;
}

bool saved_runs_include(const struct saved_runs *runs, const struct saved_run *run)
{
    static const char *const keys[] = {"started_utc", "seed", "device_name", "wave_mode"};
    size_t agreeing = 0;
    for (size_t r = 0; r < runs->count && agreeing < COUNT_OF(keys); r++) {
        agreeing = 0;
        for (size_t k = 0; k < COUNT_OF(keys); k++) {
            agreeing += text_is(properties_get(&runs->items[r].properties, keys[k]),
                                properties_get(&run->properties, keys[k]));
        }
    }
    return agreeing == COUNT_OF(keys);
}

/* It leaves out the measured runs that are already there, from number `first` on. */
static bool read_report(struct arena *arena, const char *path, size_t first,
                        struct saved_runs *runs, struct error *error)
{
    size_t kept = runs->count;
    size_t earlier = kept - first;
    if (!carried_read(arena, path, runs, error)) {
        return false;
    }
    for (size_t r = kept; r < runs->count; r++) {
        const struct saved_run *run = &runs->items[r];
        if (!*properties_get(&run->properties, "started_utc") ||
            !saved_runs_include(
                &(struct saved_runs){.items = runs->items + first, .count = earlier}, run)) {
            runs->items[kept] = *run;
            complete_run(arena, &runs->items[kept++]);
        }
    }
    runs->count = kept;
    return true;
}

bool saved_runs_add(struct arena *arena, const char *path, struct saved_runs *runs,
                    struct error *error)
{
    size_t first = runs->count;
    struct text_list folders;
    struct error none_found = {0};
    bool has_folders = analyze_find_runs(arena, path, true, &folders, &runs->notices, &none_found);
    struct text_list reports = carried_find_reports(arena, path, &folders, &runs->notices);
    bool done = has_folders || reports.count > 0;
    if (!done) {
        *error = none_found;
    }
    for (size_t i = 0; done && i < folders.count; i++) {
        done = read_run(arena, folders.items[i], runs, error);
    }
    for (size_t i = 0; done && i < reports.count; i++) {
        done = read_report(arena, reports.items[i], first, runs, error);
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
    name = text_join(arena, name, ", ", properties_experiment(arena, properties));
    return text_join(arena, name, ": ", properties_get(properties, "label"));
}
